package org.lifebench.core;

/** The content of a pattern file. */
public record Document(Board board, Description description) {
    public static Document of(Board board) {
        return new Document(board, Description.NONE);
    }

    public Document withBoard(Board changed) {
        return new Document(changed, description);
    }
}
