package org.lifebench.simulation;

import org.lifebench.core.Pattern;

/** Something that has happened to a {@link Simulation}. It may be told on any thread, and its listener must not wait. */
public sealed interface BoardEvent {
    /** There is a new frame. Its board may be the same, with only the speed or the history changed. */
    record NewFrame(Frame frame) implements BoardEvent {}

    record Selected(Pattern cells) implements BoardEvent {}

    /** The board has been saved, or its saved copy has gone. */
    record SavedCopyChanged() implements BoardEvent {}

    /** For the user, as a phrase: why a run stopped, or what an edit dropped. */
    record Notice(String message) implements BoardEvent {}

    /** The last notice with this message no longer holds. */
    record NoticeWithdrawn(String message) implements BoardEvent {}

    /** For the log: a fault that is no refusal. The user gets a notice too. */
    record Fault(Throwable cause) implements BoardEvent {}
}
