package org.lifebench.boot;

import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The arguments that {@code lifebench.cmd} hands over in a variable. On Java's own command line, each letter outside the system's
 * code page would become a question mark, and so a wildcard.
 *
 * @param shellLine what cmd itself was started with. If that was this command, as from PowerShell, it still has its carets.
 */
record WindowsArguments(String line, String shellLine, Consumer<String> warnings) {
    private static final Set<String> COUNT_OPTIONS = Set.of("-g", "--generations", "--soups", "--from");

    private record Word(String text, boolean quoted) {}

    List<String> words() throws Invocation.UsageException {
        List<String> words = new ArrayList<>();
        for (Word word : split(line)) {
            String option = word.text().replaceFirst("^(-g|--\\w+=)\\d+$", "$1");
            if (word.quoted()) {
                words.add(word.text());
            } else if (word.text().matches("\\d+") && !words.isEmpty() && COUNT_OPTIONS.contains(words.getLast())) {
                words.add(asTyped("", word.text()));
            } else if (!option.equals(word.text()) && COUNT_OPTIONS.contains(option.replace("=", ""))) {
                words.add(asTyped(option, word.text().substring(option.length())));
            } else {
                words.addAll(expanded(word.text()));
            }
        }
        return words;
    }

    /** By the rules of Microsoft's C library: backslashes count only before a quote, and two quotes inside quotes make one. */
    private static List<Word> split(String line) {
        List<Word> words = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        boolean inQuotes = false;
        boolean quoted = false;
        for (MatchResult part : Pattern.compile("(\\\\*)\"|[ \\t]|.", Pattern.DOTALL)
                .matcher(line + " ")
                .results()
                .toList()) {
            if (part.group(1) != null) {
                boolean escaped = part.group(1).length() % 2 == 1;
                boolean doubled =
                        !inQuotes && quoted && part.group(1).isEmpty() && line.charAt(part.start() - 1) == '"';
                text.append("\\".repeat(part.group(1).length() / 2)).append(escaped || doubled ? "\"" : "");
                inQuotes ^= !escaped;
                quoted = true;
            } else if (!part.group().isBlank() || inQuotes && part.start() < line.length()) {
                text.append(part.group());
            } else if (quoted || !text.isEmpty()) {
                words.add(new Word(text.toString(), quoted));
                text.setLength(0);
                quoted = false;
            }
        }
        return words;
    }

    /** cmd drops a caret before any script sees it, so that 2^100 arrives as 2100. */
    private String asTyped(String prefix, String digits) {
        Optional<String> typed = Stream.of(shellLine.split("[\\s\"]+"))
                .filter(it -> it.replace("^", "").equals(prefix + digits))
                .max(Comparator.comparingInt(String::length));
        if (typed.isEmpty() && digits.matches("(2|10)[1-9]\\d{0,3}")) {
            warnings.accept("taking " + digits + " as " + String.format(Locale.ROOT, "%,d", Integer.parseInt(digits))
                    + ". If you typed " + digits.replaceFirst("^(2|10)", "$1^") + ", cmd has dropped the ^, so write "
                    + digits.replaceFirst("^(2|10)", "$1**"));
        }
        return typed.map(it -> it.replaceAll("\\^+", "^")).orElse(prefix + digits);
    }

    /** On Windows it is each program's job to expand wildcards. They may stand in the last part of a path. */
    private static List<String> expanded(String word) throws Invocation.UsageException {
        String name = word.replaceFirst(".*[/\\\\]", "");
        if (word.startsWith("-")
                || word.contains("://")
                || !word.matches(".*[*?].*")
                || word.matches("\\d+\\*\\*\\d+")) {
            return List.of(word);
        }
        String folder = word.substring(0, word.length() - name.length());
        Pattern wanted = Pattern.compile(
                Pattern.quote(name).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q"),
                Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
        List<String> found = Stream.ofNullable(new File(folder.isEmpty() ? "." : folder).list())
                .flatMap(Stream::of)
                .filter(wanted.asMatchPredicate())
                .sorted()
                .map(folder::concat)
                .toList();
        if (found.isEmpty()) {
            throw new Invocation.UsageException("no file matches " + word);
        }
        return found;
    }
}
