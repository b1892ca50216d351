package org.lifebench.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifebench.analysis.internal.figure.Cycle;
import org.lifebench.analysis.internal.figure.Figure;
import org.lifebench.analysis.internal.figure.Piece;
import org.lifebench.analysis.internal.figure.PieceStepper;
import org.lifebench.core.LifeException;
import org.lifebench.testkit.Installation;

class PieceStepperTest {
    private static final int SIDE = 4;
    private static final int LONGEST_PERIOD = 30;

    /** The MAP differs from every turn and mirror image of itself, and one rule alternates. */
    @ParameterizedTest
    @ValueSource(strings = {"B3/S23", "B2/S", "B2/S34H", "B01245/S0125", "MAPDw8ADw"})
    void theQuickCheckLosesNoCycle(String rule) throws LifeException {
        PieceStepper stepper = new PieceStepper(new Installation().rule(rule));
        Random random = new Random(1);
        int cycles = 0;
        for (int trial = 0; trial < 1500; trial++) {
            int bits = random.nextInt() & random.nextInt() | 1;
            Figure figure = Piece.of(cells -> {
                        for (int at = 0; at < SIDE * SIDE; at++) {
                            if ((bits >> at & 1) == 1) {
                                cells.visit(at % SIDE, at / SIDE, 1);
                            }
                        }
                    })
                    .figure();
            Optional<Cycle> plainly = stepper.cycle(figure, LONGEST_PERIOD, Math.max(figure.width, figure.height) + 32);
            assertEquals(plainly, stepper.cycle(figure, LONGEST_PERIOD));
            cycles += plainly.isPresent() ? 1 : 0;
        }
        assertTrue(cycles > 0);
    }
}
