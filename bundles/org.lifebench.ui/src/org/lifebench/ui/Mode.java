package org.lifebench.ui;

/**
 * A spell in which some keys mean something else. Esc ends it, and so does entering another.
 *
 * @param keyContext the id of a context that is active meanwhile
 * @param hint tells the user what to do
 * @param left is run when it ends
 */
public record Mode(String keyContext, String hint, Runnable left) {}
