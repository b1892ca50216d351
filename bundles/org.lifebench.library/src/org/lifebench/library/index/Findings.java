package org.lifebench.library.index;

import java.util.Optional;
import org.lifebench.analysis.Claim;
import org.lifebench.analysis.Fingerprint;
import org.lifebench.analysis.Identifier;
import org.lifebench.analysis.Identity;
import org.lifebench.analysis.Patience;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Progress;

/**
 * What running a pattern has shown.
 *
 * @param behaviour nothing if it could not be told
 * @param fingerprint equal for {@linkplain Fingerprint duplicates}
 * @param thorough false if there has been only a first look, which a longer one may add to
 */
public record Findings(
        Optional<Claim.Behaviour> behaviour, Optional<String> apgcode, Optional<String> fingerprint, boolean thorough) {
    /** A first look follows a pattern for so many generations, or fewer if its cells would add up to more than the next. */
    private static final int FIRST_GENERATIONS = 64;

    private static final int FIRST_CELLS = 100_000;

    /** Finds the periodic objects that most collections are made of. Its limit is one of work, so the answer is the same on any machine. */
    public static Findings atFirstLook(Board board, Context context, Progress progress) throws LifeException {
        Optional<Identity> found = periodic(board, context, progress);
        return of(board, found, found.isPresent(), context);
    }

    private static Optional<Identity> periodic(Board board, Context context, Progress progress) throws LifeException {
        long generations = (long) Math.min(
                FIRST_GENERATIONS, FIRST_CELLS / board.pattern().population().doubleValue());
        return generations == 0 ? Optional.empty() : Identifier.ifPeriodic(board, generations, context, progress);
    }

    public static Identity identify(Board board, Patience patience, Context context, Progress progress)
            throws LifeException {
        Optional<Identity> found = periodic(board, context, progress);
        return found.isPresent() ? found.get() : Identifier.identify(board, patience, context, progress);
    }

    public static Findings inFull(Board board, StudyTime time, Context context, Progress progress)
            throws LifeException {
        return of(board, Optional.of(identify(board, time.next(), context, progress)), true, context);
    }

    private static Findings of(Board board, Optional<Identity> identity, boolean thorough, Context context)
            throws LifeException {
        Optional<String> apgcode = identity.flatMap(Identity::apgcode);
        return new Findings(
                identity.flatMap(Claim.Behaviour::of), apgcode, Fingerprint.of(board, apgcode, context), thorough);
    }
}
