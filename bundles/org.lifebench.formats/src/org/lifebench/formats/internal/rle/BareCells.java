package org.lifebench.formats.internal.rle;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Where RLE with no header starts in some text. Only its '!' is a sure sign, so it is traced back from there, over spaces
 * and line ends, for as long as the words are made of cells.
 *
 * @param line an index into the lines
 * @param doubt why the cells may have started earlier
 */
record BareCells(int line, int column, Optional<String> doubt) {
    private static final List<Pattern> ALPHABETS =
            List.of(Pattern.compile("[0-9bo$]*+"), Pattern.compile("(?:[0-9.$A-X]|[p-y](?=[A-X]))*+"));
    private static final Pattern WORD = Pattern.compile("\\S++");
    private static final String OPENINGS = "([{<>\"'=:,\u201c\u2018";

    /** Could be a word or a number of the sentence before. */
    private static final Pattern PLAIN_WORD = Pattern.compile("\\d++\\.?|[A-Za-z.]{1,19}");

    /** What no sentence has: a count with a cell, or a cell with a row's end. */
    private static final Pattern STRAY_CELLS = Pattern.compile(
            "(?<![A-Za-z0-9$])(?=[0-9bo$]*?(?:\\d[bo]|[bo]\\d|[bo]\\$|\\$[bo]|[bo]{5}))[0-9bo$]++(?![A-Za-z])|[A-X.]\\$|\\$\\d*+[A-X.]|\\d[A-X]\\d*+[A-X.]{2}");

    /** So many words before the cells are searched for more. */
    private static final int WORDS_WATCHED = 200;

    private record Word(int line, int column, String text) {}

    static Optional<BareCells> find(List<String> lines) {
        List<Word> words = new ArrayList<>();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            boolean comment = line.startsWith("#") || line.startsWith("!") && line.length() > 1;
            for (MatchResult word : comment
                    ? List.<MatchResult>of()
                    : WORD.matcher(line).results().toList()) {
                int end = word.group().indexOf('!');
                words.add(new Word(
                        index,
                        word.start(),
                        end < 0 ? word.group() : word.group().substring(0, end)));
                Optional<BareCells> found = end < 0 ? Optional.empty() : endingAt(words, true);
                if (found.isPresent()) {
                    return found;
                }
                if (end >= 0) {
                    words.add(new Word(index, word.end(), "!"));
                }
            }
        }
        return words.isEmpty() ? Optional.empty() : endingAt(words, false);
    }

    private static Optional<BareCells> endingAt(List<Word> words, boolean closed) {
        return ALPHABETS.stream()
                .flatMap(alphabet -> tracedBack(words, alphabet, closed).stream())
                .findFirst();
    }

    private static Optional<BareCells> tracedBack(List<Word> words, Pattern alphabet, boolean closed) {
        int first = words.size();
        while (first > 0 && alphabet.matcher(words.get(first - 1).text()).matches()) {
            first--;
        }
        Deque<Word> cells = new ArrayDeque<>(words.subList(first, words.size()));
        List<Word> before = new ArrayList<>(words.subList(Math.max(0, first - WORDS_WATCHED), first));
        boolean opened = !before.isEmpty() && splitAtOpening(before, cells, alphabet);
        Optional<String> doubt = Optional.empty();
        while (!opened
                && cells.size() > 1
                && PLAIN_WORD.matcher(cells.getFirst().text()).matches()) {
            Word word = cells.remove();
            boolean endsSentence = word.column() > 0
                    && word.line() < cells.getFirst().line()
                    && Character.isDigit(word.text().charAt(0));
            doubt = endsSentence
                    ? doubt
                    : Optional.of("\"" + word.text()
                            + "\" may be a word, or the start of the cells; put a blank line and a header before them");
        }
        String data = cells.stream().map(Word::text).collect(Collectors.joining());
        if (!looksLikeCells(data, cells.isEmpty() || cells.getFirst().column() > 0) || !closed && !data.contains("$")) {
            return Optional.empty();
        }
        Optional<String> stray = before.stream()
                .map(Word::text)
                .filter(STRAY_CELLS.asPredicate())
                .findFirst()
                .map(_ -> "there is other text in the middle of the cells");
        return Optional.of(
                new BareCells(cells.getFirst().line(), cells.getFirst().column(), stray.isPresent() ? stray : doubt));
    }

    /** Moves over any cells that follow a bracket or a quote in the last word before. Tells whether there were some. */
    private static boolean splitAtOpening(List<Word> before, Deque<Word> cells, Pattern alphabet) {
        Word last = before.getLast();
        int start = OPENINGS.chars().map(last.text()::lastIndexOf).max().orElseThrow() + 1;
        if (start == 0
                || start == last.text().length()
                || !alphabet.matcher(last.text().substring(start)).matches()) {
            return false;
        }
        before.set(
                before.size() - 1,
                new Word(last.line(), last.column(), last.text().substring(0, start)));
        cells.addFirst(new Word(last.line(), last.column() + start, last.text().substring(start)));
        return true;
    }

    /** "boo!" is a word. Cells need a count or a row's end, unless they are alone on their line and spell nothing. */
    private static boolean looksLikeCells(String data, boolean inSentence) {
        boolean twoStates = data.matches("[0-9bo$]++")
                && data.contains("o")
                && !data.matches(inSentence ? "[bo]++" : "b[bo]++|o++b[bo]*+");
        return twoStates || data.matches("[^A-X]*+[A-X].*") && data.matches(".[^$]*+\\$[0-9.$A-Xp-y]++");
    }
}
