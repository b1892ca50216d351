package org.lifebench.simulation;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.lifebench.core.Board;
import org.lifebench.core.Description;

/** The present revision, its timeline and its history. Changes gather under one label until something else happens. */
final class Journal {
    private final History history;
    private final long timelineBudget;
    private Revision current;
    private long edits;
    private long timelineBytes;

    /** The revision before the changes that are not in the history yet. */
    private Revision opened;

    private String openLabel = "";
    private Echo openEcho = Echo.NONE;

    /** @param budget in bytes, half for undo and half for the timeline */
    Journal(Snapshot snapshot, long budget) {
        history = new History(budget / 2);
        timelineBudget = budget / 2;
        current = Revision.first(snapshot.document().withBoard(snapshot.origin()))
                .movedTo(snapshot.document().board());
        current.era.remember(current.board());
        opened = current;
    }

    Revision current() {
        return current;
    }

    void moved(String label, Board board) {
        if (!board.generation().equals(current.board().generation())) {
            change(label, current.movedTo(board), Echo.NONE);
        }
    }

    void edited(String label, Board board, Echo echo) {
        change(label, current.edited(board, ++edits), echo);
    }

    void describe(Description description) {
        if (!description.equals(current.document().description())) {
            change("Edit Information", current.described(description), Echo.NONE);
            endStep();
        }
    }

    void rewind() {
        Revision start = current.rewound();
        if (start.last != current.last || current.hasRun()) {
            change("Rewind", start, Echo.NONE);
            endStep();
        }
    }

    /** Keeps a board of the present timeline as a checkpoint. */
    void remember(Board board) {
        current.last.at(board.generation()).remember(board);
        thin(current.movedTo(board));
    }

    private void thin(Revision around) {
        Thinning.apply(around, timelineBudget);
        timelineBytes = current.last.lineage().stream().mapToLong(Era::bytes).sum();
    }

    /** The checkpoint to reach a generation from. If that generation has been dropped, it is the first one after it. */
    Board checkpointFor(BigInteger generation) {
        return current.last
                .at(generation)
                .checkpointUpTo(generation)
                .orElseGet(() -> current.last.lineage().stream()
                        .flatMap(era -> era.firstCheckpoint().stream())
                        .filter(board -> board.generation().compareTo(generation) > 0)
                        .findFirst()
                        .orElse(current.lastEdited));
    }

    /** Whether running the board would lead to that generation, with no edit on the way. */
    boolean leadsTo(Board board, BigInteger generation) {
        return board.generation().compareTo(generation) <= 0
                && current.last.at(board.generation()) == current.last.at(generation);
    }

    /** @param runStart the generation at which the user last started a run */
    Timeline timeline(BigInteger runStart) {
        List<Era> eras = current.last.lineage();
        BigInteger kept = eras.getFirst().start;
        boolean dropped = false;
        for (Era era : eras) {
            boolean empty = era.remembered().isEmpty();
            kept = !empty && (dropped || !era.remembered().first().equals(era.start))
                    ? era.remembered().first()
                    : kept;
            dropped = empty;
        }
        BigInteger present = current.board().generation();
        BigInteger reset = runStart.compareTo(present) < 0 ? runStart.max(current.era.start) : current.era.start;
        return new Timeline(
                eras.getFirst().start,
                kept,
                current.end,
                eras.stream().skip(1).map(era -> era.start).toList(),
                Optional.of(reset).filter(it -> !it.equals(present)),
                timelineBytes);
    }

    /** Makes what has gathered one step of undo. */
    void endStep() {
        if (opened != current) {
            history.record(openLabel, opened, current, openEcho);
            leave(opened);
        }
    }

    /** Takes back what has gathered, as if it had never happened. */
    void abandon() {
        current = opened;
    }

    void undo() {
        endStep();
        history.undo().ifPresent(step -> restore(step.before(), step.echo().undone()));
    }

    void redo() {
        endStep();
        history.redo().ifPresent(step -> restore(step.after(), step.echo().redone()));
    }

    private void restore(Revision revision, Runnable echo) {
        current = revision;
        revision.era.remember(revision.board());
        revision.last.remember(revision.lastEdited);
        leave(opened);
        echo.run();
    }

    /** The eras that only undo can return to keep no more than it needs. */
    private void leave(Revision old) {
        Set<Era> present = new HashSet<>(current.last.lineage());
        old.last.lineage().stream().filter(era -> !present.contains(era)).forEach(Era::keepOnlyTheFirst);
        opened = current;
        thin(current);
    }

    Optional<String> undoLabel() {
        return opened != current ? Optional.of(openLabel) : history.undoLabel();
    }

    Optional<String> redoLabel() {
        return opened != current ? Optional.empty() : history.redoLabel();
    }

    private void change(String label, Revision next, Echo echo) {
        if (!label.equals(openLabel)) {
            endStep();
        }
        openEcho = opened == current ? echo : new Echo(openEcho.undone(), echo.redone());
        openLabel = label;
        current = next;
    }
}
