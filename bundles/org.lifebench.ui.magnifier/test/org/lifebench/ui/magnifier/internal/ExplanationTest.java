package org.lifebench.ui.magnifier.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifebench.core.Board;
import org.lifebench.core.Cell;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.PatternBuilder;
import org.lifebench.core.TableRule;
import org.lifebench.core.Topology;
import org.lifebench.core.Transitions;

class ExplanationTest {
    private static final Transitions LIFE = new Transitions(block -> {
        int count = Integer.bitCount(block & Transitions.MOORE);
        return count == 3 || count == 2 && (block & Transitions.CENTRE) != 0;
    });

    private static String explain(Transitions transitions, int states, String topology, int x, int y)
            throws LifeException {
        Pattern cells =
                new PatternBuilder().run(-2, 0, 3, 1).set(5, 5, states - 1).build();
        Board board = new Board(
                cells, new TableRule("rule", transitions, states, false), Topology.parse(topology), BigInteger.ZERO);
        return Explanation.of(new Lens(board, new Cell(x, y)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 | P20,20 | -1 | 0 | This live cell has 2 live neighbours, so it survives. Survival needs 2 or 3.
            2 | P20,20 | 0 | 0 | This live cell has 1 live neighbour, so it dies. Survival needs 2 or 3.
            2 | P20,20 | -1 | 1 | This dead cell has 3 live neighbours, so it is born. Birth needs exactly 3.
            2 | T4,4 | 1 | 0 | This dead cell has 2 live neighbours, so it stays dead. Birth needs exactly 3.
            2 | P4,4 | 2 | 0 | This cell is off the board.
            4 | P20,20 | 5 | 4 | This dead cell has no live neighbours, so it stays dead. Birth needs exactly 3.
            4 | P20,20 | 5 | 5 | This cell is dying, in state 3. Whatever its neighbours, it is dead next.
            """)
    void saysWhy(int states, String topology, int x, int y, String expected) throws LifeException {
        assertEquals(expected, explain(LIFE, states, topology, x, y));
    }

    @Test
    void saysWhenTheArrangementDecides() throws LifeException {
        Transitions noRow = new Transitions(block -> LIFE.isAlive(block) && block != 0b111_000_000);
        assertEquals(
                "This dead cell has 3 live neighbours, so it stays dead. With 3, birth depends on how they are arranged.",
                explain(noRow, 2, "P20,20", -1, 1));
    }
}
