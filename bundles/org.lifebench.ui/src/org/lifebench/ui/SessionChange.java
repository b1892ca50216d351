package org.lifebench.ui;

import java.util.EnumSet;
import java.util.Set;

/** What has changed in a {@link BoardSession}. Each listener names the kinds that it cares about. */
public enum SessionChange {
    /** The board, or how it runs. */
    FRAME,
    SELECTION,
    /** Whether there is something to save. */
    SAVED,
    VIEWPORT,
    POINTER,
    CURSOR,
    /** The tool, the ghost, or how they draw. */
    HAND,
    MODE,
    NOTICE,
    /** A preference, or what an overlay shows. */
    APPEARANCE;

    public static Set<SessionChange> all() {
        return EnumSet.allOf(SessionChange.class);
    }

    public static Set<SessionChange> allBut(SessionChange first, SessionChange... others) {
        return EnumSet.complementOf(EnumSet.of(first, others));
    }
}
