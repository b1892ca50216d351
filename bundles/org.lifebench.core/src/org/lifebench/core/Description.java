package org.lifebench.core;

import java.util.Arrays;
import java.util.List;

/** What a pattern file says about its pattern. A name or author that is not given is empty; no text holds a line break. */
public record Description(String name, String author, List<String> comments) {
    /** Readers end a line at DOS's end-of-file mark too. */
    private static final java.util.regex.Pattern LINE_BREAK = java.util.regex.Pattern.compile("\\R|\\x1a");

    public static final Description NONE = new Description("", "", List.of());

    public Description {
        name = LINE_BREAK.matcher(name).replaceAll(" ");
        author = LINE_BREAK.matcher(author).replaceAll(" ");
        comments = comments.stream()
                .flatMap(comment -> Arrays.stream(LINE_BREAK.split(comment, -1)))
                .toList();
    }

    public Description withComments(List<String> changed) {
        return new Description(name, author, changed);
    }
}
