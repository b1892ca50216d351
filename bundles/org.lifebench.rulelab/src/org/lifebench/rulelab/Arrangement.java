package org.lifebench.rulelab;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.lifebench.core.LifeException;
import org.lifebench.core.Transitions;
import org.lifebench.core.spi.Context;
import org.lifebench.core.support.Neighbourhood;

/**
 * One entry of a rule's table.
 *
 * @param name Hensel's, such as 2a, if it stands for all its turns and mirror images; otherwise the number of live neighbours
 * @param blocks those that it stands for
 */
public record Arrangement(String name, List<Integer> blocks) {
    /** The 51 that an isotropic rule tells apart. */
    public static List<Arrangement> isotropic(Context context) throws LifeException {
        Set<Set<Integer>> seen = new HashSet<>();
        List<Arrangement> all = new ArrayList<>();
        for (int block : Neighbourhood.MOORE.blocks()) {
            List<Integer> images = IntStream.iterate(block, Transitions::rotate)
                    .limit(4)
                    .flatMap(it -> IntStream.of(it, Transitions.mirror(it)))
                    .distinct()
                    .boxed()
                    .toList();
            if (seen.add(Set.copyOf(images))) {
                // The letters belong to the notation, so it is asked for the rule in which only these survive.
                Design alone =
                        new Design(new Transitions(_ -> false), Neighbourhood.MOORE, 2).toggled(Fate.SURVIVAL, images);
                all.add(new Arrangement(alone.text(context).replace("B/S", ""), images));
            }
        }
        all.sort(Comparator.comparing(Arrangement::name));
        return all;
    }

    /** Each one by itself, as in a binary or MAP rule. */
    public static List<Arrangement> each(Neighbourhood neighbours) {
        return neighbours.blocks().stream()
                .map(block -> new Arrangement(String.valueOf(Integer.bitCount(block)), List.of(block)))
                .toList();
    }

    /** @param cell from 0 to 8, in reading order */
    public boolean hasLive(int cell) {
        return (blocks.getFirst() >> 8 - cell & 1) == 1;
    }
}
