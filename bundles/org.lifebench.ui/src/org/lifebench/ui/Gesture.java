package org.lifebench.ui;

import org.lifebench.core.LifeException;

/** A drag, from the press of a button to its release. If it is cancelled, its edits and its selection are taken back. */
@FunctionalInterface
public interface Gesture {
    /** Called first with the press itself. */
    void moveTo(Pointer pointer) throws LifeException;

    default void end() throws LifeException {}

    /** Whether it may change the board. If so a run waits for it, and its edits of one label make one step of undo. */
    default boolean edits() {
        return true;
    }

    /** Whether the view moves on while the pointer is held past its edge. */
    default boolean scrolls() {
        return true;
    }
}
