package org.lifebench.core;

import java.util.Arrays;
import java.util.List;

/** What a pattern file says about its pattern. A name or author that is not given is empty; no text holds a line break. */
public record Description(String name, String author, List<String> comments) {
    public static final Description NONE = new Description("", "", List.of());

    public Description {
        name = name.replaceAll("\\R", " ");
        author = author.replaceAll("\\R", " ");
        comments = comments.stream()
                .flatMap(comment -> Arrays.stream(comment.split("\\R", -1)))
                .toList();
    }
}
