package org.lifebench.ui.rules.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.Rule;
import org.lifebench.core.Topology;
import org.lifebench.core.spi.Context;
import org.lifebench.rulelab.Design;
import org.lifebench.simulation.edit.Edits;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.catalog.Contexts;
import org.lifebench.ui.editors.BoardChange;

/**
 * The rule and board shape that all the view's controls show. It is the active board's, unless the user has typed another
 * or asked for one that would cost cells, and has not yet applied it.
 */
final class Draft {
    /** Works out a rule's text. */
    @FunctionalInterface
    interface Spelling {
        String text(Context context) throws LifeException;
    }

    private final List<Runnable> listeners = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private Optional<BoardSession> session = Optional.empty();
    private Board followed;
    private Board board;
    private Optional<LifeException> fault = Optional.empty();
    private boolean pending;
    private int namings;

    Draft(Board initial) {
        followed = initial;
        board = initial;
    }

    /** The listener is called now too. */
    void addListener(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    /** An empty one. */
    Board board() {
        return board;
    }

    Rule rule() {
        return board.rule();
    }

    Optional<Design> design() {
        return Design.of(rule());
    }

    Context context() {
        return session.map(BoardSession::context)
                .orElseGet(Contexts::withoutFile)
                .withWarnings(_ -> {});
    }

    /** Why the last thing asked for is no rule. */
    Optional<LifeException> fault() {
        return fault;
    }

    /** What is doubtful about the rule, and what applying it would lose. */
    List<String> warnings() {
        return warnings;
    }

    boolean isPending() {
        return pending;
    }

    boolean hasBoard() {
        return session.isPresent();
    }

    /** Cheap while the rule stays, since it is called for every frame. */
    void follow(Optional<BoardSession> active) {
        Board now = active.map(it -> Edits.clear(it.board())).orElse(followed);
        if (!active.equals(session) || !now.equals(followed)) {
            session = active;
            followed = now;
            revert();
        }
    }

    void revert() {
        board = followed;
        settle();
    }

    /** A rule has been saved or removed, so its name may be another. */
    void namesChanged() {
        namings++;
        listeners.forEach(Runnable::run);
    }

    /** How many times {@link #namesChanged} has been called. */
    int namings() {
        return namings;
    }

    private void settle() {
        fault = Optional.empty();
        pending = false;
        warnings.clear();
        listeners.forEach(Runnable::run);
    }

    /** Shows a rule without applying it. The board's shape stays unless the text gives one. */
    void preview(Spelling spelling) {
        warnings.clear();
        try {
            String text = spelling.text(context());
            Board parsed = context().withWarnings(warnings::add).emptyBoard(text);
            hold(
                    text.replaceFirst("\\(.*", "").contains(":")
                            ? parsed
                            : Board.empty(parsed.rule(), parsed.rule().boardFor(board.topology())));
        } catch (LifeException refusal) {
            refuse(refusal);
        }
    }

    /** Applies a rule at once, unless that would lose something. */
    void propose(Spelling spelling) {
        preview(spelling);
        applyIfHarmless();
    }

    void change(UnaryOperator<Design> change) {
        design().map(change).ifPresent(changed -> propose(changed::text));
    }

    void propose(Topology shape) {
        warnings.clear();
        hold(Board.empty(rule(), rule().boardFor(shape)));
        applyIfHarmless();
    }

    void refuse(LifeException refusal) {
        fault = Optional.of(refusal);
        listeners.forEach(Runnable::run);
    }

    private void hold(Board wanted) {
        board = wanted;
        fault = Optional.empty();
        pending = session.isPresent() && !wanted.equals(followed);
        session.ifPresent(it -> warnings.addAll(it.board().lossesOn(wanted)));
        listeners.forEach(Runnable::run);
    }

    private void applyIfHarmless() {
        if (warnings.isEmpty()) {
            apply();
        }
    }

    void apply() {
        String label = rule().equals(followed.rule()) ? "Change Board" : "Change Rule";
        if (fault.isEmpty()
                && session.map(it -> BoardChange.apply(it, label, board)).orElse(true)) {
            settle();
        }
    }
}
