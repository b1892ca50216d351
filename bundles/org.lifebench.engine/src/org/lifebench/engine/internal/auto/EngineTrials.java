package org.lifebench.engine.internal.auto;

import org.lifebench.engine.internal.MeteredUniverse;

/**
 * Decides when the engine that is not running gets a trial, and who wins it. Costs are those of {@link MeteredUniverse}.
 *
 * <p>The holder's turns grow with the run. A trial advances the real board, so only its extra cost is lost, and it is
 * paid for from a small share of the holder's turns. HashLife pays off late but can gain a thousandfold, so it gets more:
 * a larger share when tiles face a very long run, and an early trial when their work has stopped shrinking, as it does
 * when a soup has turned to ash or a pattern keeps growing.
 */
final class EngineTrials {
    private static final double FIRST_TURN = 20_000;
    private static final double USUAL_SHARE = 0.06;
    private static final double LARGEST_SHARE = 8;

    /** Tiles that need this many times what has been spent give HashLife as long a trial as their own turn. */
    private static final double DAUNTING = 400;

    /** What a trial must be allowed, for each leaf of the pattern, to get past its first steps. */
    private static final double HASH_TRIAL_PER_LEAF = 20;

    /** In chaos HashLife seldom wins, and merely compiling it costs about this much. */
    private static final double LEAST_TRIAL_IN_CHAOS = 150_000;

    private static final double TILE_TRIAL_PER_LEAF = 4;

    /** Loading tiles is not metered, and costs this many times their trial. */
    private static final double TILE_LOADING = 3;

    /** Tiles could hardly cost less than this for each leaf and generation: it is one tile in a hundred awake. */
    private static final double TILES_AT_BEST = 0.001;

    /** No trial may cost more than this part of what the holder still faces. */
    private static final double LARGEST_STAKE = 0.1;

    private static final double WATCHED_STEP = 1024;
    private static final double STEADY = 0.97;

    /** A challenger must be this much cheaper, or close rivals would swap for ever. */
    private static final double MARGIN = 0.9;

    /** HashLife's trial goes on while it is no more than so many times dearer, and gains this much with each round. */
    private static final double WITHIN_REACH = 3;

    private static final double GAINING = 0.85;

    enum Verdict {
        WON,
        LOST,
        GO_ON
    }

    private double challengerRate = Double.POSITIVE_INFINITY;
    private double spent;
    private double saved;
    private double spentAtLastTrial;
    private double holderRate;

    /** What the holder may spend before the next decision. */
    double turn() {
        return Math.max(FIRST_TURN, spent / 3);
    }

    /**
     * Ends a turn of the holder's, and gives what a trial may now cost, or 0 if there should be none.
     *
     * @param rate its cost for each generation, lately
     * @param remaining generations still wanted
     */
    double endTurn(boolean tilesHold, double cost, double rate, double remaining, MeteredUniverse holder) {
        boolean shrinking = rate < STEADY * holderRate;
        holderRate = rate;
        spent += cost;
        // With only a step in hand, as when someone is watching, the run is taken to go on as long again.
        double faced = remaining <= WATCHED_STEP ? Math.max(rate * remaining, spent) : rate * remaining;
        double share = tilesHold ? Math.clamp(faced / spent / DAUNTING, USUAL_SHARE, LARGEST_SHARE) : USUAL_SHARE;
        saved = share * (spent - spentAtLastTrial);
        // More leaves than there are savings could never be paid for, so they need not be counted.
        double allowance = tilesHold ? hashTrial(holder, faced, shrinking) : tileTrial(holder.leavesUpTo(saved));
        return allowance <= LARGEST_STAKE * faced && spent >= 2 * spentAtLastTrial ? allowance : 0;
    }

    private double hashTrial(MeteredUniverse tiles, double faced, boolean shrinking) {
        double least = Math.max(tiles.leaves() * HASH_TRIAL_PER_LEAF, tiles.isBoiling() ? LEAST_TRIAL_IN_CHAOS : 0);
        boolean early = !shrinking && !tiles.isBoiling() && spent >= least && spent >= 4 * spentAtLastTrial;
        double advance = early ? Math.min(spent, Math.max(3 * least, FIRST_TURN)) : 0;
        double allowance = Math.min(Math.max(saved, advance), LARGEST_STAKE * faced);
        return allowance >= least ? allowance : 0;
    }

    private double tileTrial(double leaves) {
        double least = Math.max(leaves * TILE_TRIAL_PER_LEAF, FIRST_TURN / 10);
        return saved >= TILE_LOADING * least && holderRate > leaves * TILES_AT_BEST ? least : 0;
    }

    /**
     * Ends a round of a trial.
     *
     * @param growth by what factor the pattern grew in it, which would have made the holder dearer too
     */
    Verdict endTrial(boolean ofTiles, double cost, double rate, double growth) {
        holderRate *= ofTiles ? 1 : growth;
        spent += cost;
        spentAtLastTrial = spent;
        boolean closingIn = !ofTiles && rate < WITHIN_REACH * holderRate && rate < GAINING * challengerRate;
        challengerRate = closingIn && rate >= MARGIN * holderRate ? rate : Double.POSITIVE_INFINITY;
        return rate < MARGIN * holderRate ? Verdict.WON : closingIn ? Verdict.GO_ON : Verdict.LOST;
    }
}
