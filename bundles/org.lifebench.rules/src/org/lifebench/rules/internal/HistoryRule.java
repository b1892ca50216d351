package org.lifebench.rules.internal;

import java.util.OptionalInt;
import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.core.Rule;
import org.lifebench.core.TableRule;
import org.lifebench.core.support.Neighbourhood;

/** Seven states, of which the odd ones are alive. The base rule decides births and survivals. */
final class HistoryRule implements Rule {
    private static final int ALIVE = 1;
    private static final int ONCE_ALIVE = 2;
    private static final int MARKED_ALIVE = 3;
    private static final int MARKED_DEAD = 4;
    private static final int ALIVE_AT_START = 5;

    /** Never changes, and kills the live cells next to it. */
    private static final int BOUNDARY = 6;

    private static final int[] COLOURS = {0, 0x35c75a, 0x3452a8, 0xc9f2cf, 0xe5484d, 0xf5d90a, 0x7c7f86};

    private final String name;
    private final TableRule base;
    private final int neighbours;

    HistoryRule(String name, TableRule base) {
        this.name = name;
        this.base = base;
        this.neighbours = Neighbourhood.seenBy(base.transitions()).mask;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public int states() {
        return BOUNDARY + 1;
    }

    @Override
    public int next(int[] block, boolean oddGeneration) {
        int live = 0;
        int boundaries = 0;
        for (int cell : block) {
            live = live << 1 | cell & 1;
            boundaries = boundaries << 1 | (cell == BOUNDARY ? 1 : 0);
        }
        int state = block[4];
        boolean lives = base.transitions().isAlive(live) && (state % 2 == 0 || (boundaries & neighbours) == 0);
        return switch (state) {
            case ALIVE, ONCE_ALIVE -> lives ? ALIVE : ONCE_ALIVE;
            case MARKED_ALIVE, MARKED_DEAD -> lives ? MARKED_ALIVE : MARKED_DEAD;
            case ALIVE_AT_START -> lives ? ALIVE_AT_START : MARKED_DEAD;
            case BOUNDARY -> BOUNDARY;
            default -> lives ? ALIVE : 0;
        };
    }

    @Override
    public boolean isAlive(int state) {
        return state % 2 == 1;
    }

    @Override
    public boolean isHexagonal() {
        return base.isHexagonal();
    }

    @Override
    public OptionalInt colour(int state) {
        return state == 0 ? OptionalInt.empty() : OptionalInt.of(COLOURS[state]);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof HistoryRule rule && base.equals(rule.base);
    }

    @Override
    public int hashCode() {
        return base.hashCode();
    }
}
