package org.lifebench.engine.internal.hash;

import java.lang.invoke.VarHandle;

/**
 * Finds the branches for many squares at once, on one thread. A look-up waits for memory twice, for the slot and then for the
 * node. Reading all the slots, and then all the nodes, with no jump that depends on them, overlaps those waits.
 */
final class BranchFinder {
    private final Branches branches;
    private final NodeTable.Supply ids;
    private final long[] norths;
    private final long[] souths;
    private final int[] places;
    private final int[] hashes;
    private final int[] candidates;
    private int count;

    /** @param most how many squares may be asked for before {@link #answer} */
    BranchFinder(Branches branches, NodeTable.Supply ids, int most) {
        this.branches = branches;
        this.ids = ids;
        this.norths = new long[most];
        this.souths = new long[most];
        this.places = new int[most];
        this.hashes = new int[most];
        this.candidates = new int[most];
    }

    /** 1 for any word but 0, with no jump. */
    static int isSet(long word) {
        return (int) ((word | -word) >>> Long.SIZE - 1);
    }

    /** The branch will be in {@code answers[place]} after {@link #answer}. */
    void ask(long north, long south, int[] answers, int place) {
        int at = count;
        norths[at] = north;
        souths[at] = south;
        places[at] = place;
        answers[place] = 0;
        count = at + isSet(north | south);
    }

    /** Asks for nine overlapping squares of half a branch's side, in reading order from {@code first}. */
    void askForNine(int branch, int[] answers, int first) {
        long north = branches.word(branch, Branches.NORTH);
        long south = branches.word(branch, Branches.SOUTH);
        int nw = Branches.west(north);
        int ne = Branches.east(north);
        int sw = Branches.west(south);
        int se = Branches.east(south);
        long nwLower = branches.word(nw, Branches.SOUTH);
        long neLower = branches.word(ne, Branches.SOUTH);
        long swUpper = branches.word(sw, Branches.NORTH);
        long seUpper = branches.word(se, Branches.NORTH);
        long top = Branches.between(branches.word(nw, Branches.NORTH), branches.word(ne, Branches.NORTH));
        long bottom = Branches.between(branches.word(sw, Branches.SOUTH), branches.word(se, Branches.SOUTH));
        answers[first] = nw;
        answers[first + 2] = ne;
        answers[first + 6] = sw;
        answers[first + 8] = se;
        ask(top, Branches.between(nwLower, neLower), answers, first + 1);
        ask(nwLower, swUpper, answers, first + 3);
        ask(Branches.between(nwLower, neLower), Branches.between(swUpper, seUpper), answers, first + 4);
        ask(neLower, seUpper, answers, first + 5);
        ask(Branches.between(swUpper, seUpper), bottom, answers, first + 7);
    }

    void answer(int[] answers) {
        fetchSlots();
        findCandidates();
        settle(answers, accept(answers));
        count = 0;
    }

    private void fetchSlots() {
        int[] slots = branches.slots;
        for (int i = 0; i < count; i++) {
            int hash = Branches.hash(norths[i], souths[i]);
            hashes[i] = hash;
            candidates[i] = slots[hash & slots.length - 1];
        }
    }

    private void findCandidates() {
        int[] slots = branches.slots;
        for (int i = 0; i < count; i++) {
            candidates[i] = NodeTable.candidate(slots, hashes[i]);
        }
        VarHandle.acquireFence();
    }

    /** Answers with the candidates. Those that are wrong are listed in {@link #hashes}, and it tells how many. */
    private int accept(int[] answers) {
        int wrong = 0;
        for (int i = 0; i < count; i++) {
            int id = candidates[i];
            long[] chunk = branches.chunk(id);
            int start = Branches.start(id);
            answers[places[i]] = id;
            candidates[i] =
                    isSet(chunk[start + Branches.NORTH] ^ norths[i] | chunk[start + Branches.SOUTH] ^ souths[i]);
        }
        for (int i = 0; i < count; i++) {
            hashes[wrong] = i;
            wrong += candidates[i];
        }
        return wrong;
    }

    private void settle(int[] answers, int wrong) {
        for (int i = 0; i < wrong; i++) {
            int at = hashes[i];
            answers[places[at]] = branches.of(norths[at], souths[at], ids);
        }
    }
}
