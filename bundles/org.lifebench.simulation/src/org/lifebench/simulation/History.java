package org.lifebench.simulation;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** Undo and redo. Boards share structure, so a step costs only the quads that it replaced; over budget, the oldest go. */
final class History {
    record Step(String label, Revision before, Revision after, Optional<SelectionChange> selection, long bytes) {}

    private final Deque<Step> done = new ArrayDeque<>();
    private final Deque<Step> undone = new ArrayDeque<>();
    private long bytes;

    long bytes() {
        return bytes;
    }

    void record(String label, Revision before, Revision after, Optional<SelectionChange> selection, long budget) {
        Footprint footprint = new Footprint();
        footprint.add(after.board().pattern());
        Step step = new Step(
                label, before, after, selection, footprint.add(before.board().pattern()));
        undone.forEach(old -> bytes -= old.bytes());
        undone.clear();
        done.addLast(step);
        bytes += step.bytes();
        while (bytes > budget && done.size() > 1) {
            bytes -= done.removeFirst().bytes();
        }
    }

    Optional<Step> undo() {
        return move(done, undone);
    }

    Optional<Step> redo() {
        return move(undone, done);
    }

    Optional<String> undoLabel() {
        return done.isEmpty() ? Optional.empty() : Optional.of(done.getLast().label());
    }

    Optional<String> redoLabel() {
        return undone.isEmpty()
                ? Optional.empty()
                : Optional.of(undone.getLast().label());
    }

    private static Optional<Step> move(Deque<Step> from, Deque<Step> to) {
        if (from.isEmpty()) {
            return Optional.empty();
        }
        to.addLast(from.removeLast());
        return Optional.of(to.getLast());
    }
}
