package org.lifebench.simulation;

/** What goes with an edit but is no part of the board, such as the selection. Both run on the board's thread. */
public record Echo(Runnable undone, Runnable redone) {
    public static final Echo NONE = new Echo(() -> {}, () -> {});
}
