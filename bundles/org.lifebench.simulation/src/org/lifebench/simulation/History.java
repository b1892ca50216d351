package org.lifebench.simulation;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.lifebench.core.Quad;

/** Undo and redo. Boards share structure, so a step costs only the quads that it replaced; over budget, the oldest go. */
final class History {
    private static final int BYTES_PER_BRANCH = 130;
    private static final int BYTES_PER_PLANE = 600;

    private record Step(String label, Revision before, Revision after, long bytes) {}

    private final long budget;
    private final Deque<Step> done = new ArrayDeque<>();
    private final Deque<Step> undone = new ArrayDeque<>();
    private long bytes;

    History(long budget) {
        this.budget = budget;
    }

    void record(String label, Revision before, Revision after) {
        undone.forEach(step -> bytes -= step.bytes());
        undone.clear();
        Set<Quad> shared = new HashSet<>();
        unseenBytes(after.board().pattern().root(), shared);
        Step step = new Step(
                label,
                before,
                after,
                BYTES_PER_BRANCH + unseenBytes(before.board().pattern().root(), shared));
        done.addLast(step);
        bytes += step.bytes();
        while (bytes > budget && done.size() > 1) {
            bytes -= done.removeFirst().bytes();
        }
    }

    Optional<Revision> undo() {
        return move(done, undone).map(Step::before);
    }

    Optional<Revision> redo() {
        return move(undone, done).map(Step::after);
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

    private static long unseenBytes(Quad quad, Set<Quad> seen) {
        if (quad.isEmpty() || !seen.add(quad)) {
            return 0;
        }
        long bytes = quad.isLeaf() ? (long) BYTES_PER_PLANE * quad.planes() : BYTES_PER_BRANCH;
        for (int i = 0; i < 4 && !quad.isLeaf(); i++) {
            bytes += unseenBytes(quad.child(i), seen);
        }
        return bytes;
    }
}
