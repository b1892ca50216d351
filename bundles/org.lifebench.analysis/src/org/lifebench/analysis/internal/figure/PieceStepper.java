package org.lifebench.analysis.internal.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.lifebench.core.Rule;
import org.lifebench.core.TableRule;
import org.lifebench.core.Transitions;

/** Evolves a piece alone on the plane. For a few cells and a few generations this is quicker than starting an engine. */
public final class PieceStepper {
    /** Drops a block's left column once it has been shifted along. */
    private static final int WITHOUT_RIGHT_COLUMN = 0b110_110_110;

    private final Rule rule;

    public PieceStepper(Rule rule) {
        this.rule = rule;
    }

    public Piece step(Piece piece, boolean odd) {
        Figure figure = piece.figure();
        int radius = rule.radius();
        int width = figure.width + 2 * radius;
        int height = figure.height + 2 * radius;
        byte[] next = new byte[width * height];
        for (int y = 0; y < height; y++) {
            if (rule instanceof TableRule table && rule.states() == 2) {
                tableRow(figure, y - 1, table.applied(odd), next, y * width);
            } else {
                anyRow(figure, y - radius, odd, next, y * width);
            }
        }
        return Piece.of(
                new Piece(new Figure(width, height, next), piece.x() - radius, piece.y() - radius)::forEachCell);
    }

    private static void tableRow(Figure figure, int y, Transitions transitions, byte[] next, int start) {
        int block = 0;
        for (int x = 0; x < figure.width + 2; x++) {
            block = block << 1 & WITHOUT_RIGHT_COLUMN
                    | figure.state(x, y - 1) << 6
                    | figure.state(x, y) << 3
                    | figure.state(x, y + 1);
            next[start + x] = (byte) (block != 0 && transitions.isAlive(block) ? 1 : 0);
        }
    }

    private void anyRow(Figure figure, int y, boolean odd, byte[] next, int start) {
        int radius = rule.radius();
        int side = 2 * radius + 1;
        int[] block = new int[side * side];
        for (int x = 0; x < figure.width + 2 * radius; x++) {
            for (int i = 0; i < block.length; i++) {
                block[i] = figure.state(x - 2 * radius + i % side, y - radius + i / side);
            }
            next[start + x] = (byte) rule.next(block, odd);
        }
    }

    /** Whether a figure, from an even generation, comes back within so many. */
    public Optional<Cycle> cycle(Figure figure, int longestPeriod) {
        // Even a pulsar's or a shuttle's phases stay within this of the first one's size.
        return cycle(figure, longestPeriod, Math.max(figure.width, figure.height) + 32 * rule.radius());
    }

    /** @param largest it gives up on a phase with a longer side */
    public Optional<Cycle> cycle(Figure figure, int longestPeriod, int largest) {
        List<Piece> phases = new ArrayList<>();
        Piece phase = new Piece(figure, 0, 0);
        while (phases.size() < longestPeriod
                && !phase.isEmpty()
                && Math.max(phase.figure().width, phase.figure().height) <= largest) {
            Piece next = step(phase, phases.size() % 2 == 1);
            phases.add(phase);
            if (next.figure().equals(figure) && (!rule.alternates() || phases.size() % 2 == 0)) {
                return Optional.of(new Cycle(phases, next.x(), next.y()));
            }
            boolean stuck = phases.size() > 2 && next.equals(phases.get(phases.size() - 2));
            phase = stuck ? new Piece(Figure.EMPTY, 0, 0) : next;
        }
        return Optional.empty();
    }
}
