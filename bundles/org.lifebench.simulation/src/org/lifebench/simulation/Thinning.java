package org.lifebench.simulation;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Keeps a timeline inside its budget. Checkpoints thin out with their distance from the present. When only edits are
 * left, the oldest of those go, except for the start.
 */
final class Thinning {
    /** More would make a replay no shorter than it need be. */
    private static final int MOST_CHECKPOINTS = 200;

    /** @param loss how long a gap its going would leave, for its distance from the present */
    private record Candidate(Era era, BigInteger generation, double loss) {}

    private Thinning() {}

    static void apply(Revision revision, long budget) {
        List<Era> eras = revision.last.lineage();
        long bytes = eras.stream().mapToLong(Era::bytes).sum();
        while (true) {
            List<Candidate> candidates = candidates(eras, revision);
            if (candidates.isEmpty() || bytes <= budget && candidates.size() <= MOST_CHECKPOINTS) {
                break;
            }
            Candidate least = Collections.min(candidates, Comparator.comparingDouble(Candidate::loss));
            bytes -= least.era().bytes();
            least.era().remembered().remove(least.generation());
            bytes += least.era().bytes();
        }
        for (Era era : eras.subList(1, eras.size())) {
            if (bytes > budget && era != revision.era && era != revision.last) {
                bytes -= era.bytes();
                era.remembered().clear();
            }
        }
    }

    private static List<Candidate> candidates(List<Era> eras, Revision revision) {
        List<Candidate> candidates = new ArrayList<>();
        BigInteger present = revision.board().generation();
        for (int i = 0; i < eras.size(); i++) {
            List<BigInteger> marks = new ArrayList<>(eras.get(i).remembered());
            marks.add(i + 1 < eras.size() ? eras.get(i + 1).start : revision.end);
            for (int at = 1; at < marks.size() - 1; at++) {
                BigInteger gap = marks.get(at + 1).subtract(marks.get(at - 1));
                BigInteger distance = marks.get(at).subtract(present).abs().add(BigInteger.ONE);
                candidates.add(new Candidate(eras.get(i), marks.get(at), Timeline.ratio(gap, distance)));
            }
        }
        return candidates;
    }
}
