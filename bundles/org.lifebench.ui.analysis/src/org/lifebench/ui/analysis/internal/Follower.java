package org.lifebench.ui.analysis.internal;

import java.lang.ref.WeakReference;
import java.math.BigInteger;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import org.lifebench.analysis.Identity;
import org.lifebench.core.Bounds;
import org.lifebench.core.Cell;
import org.lifebench.render.Viewport;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.SessionChange;

/** Keeps a spaceship still in the window. The user may pan and zoom meanwhile. */
final class Follower implements Runnable {
    private static final Map<BoardSession, WeakReference<Follower>> ACTIVE = new WeakHashMap<>();

    private final BoardSession session;
    private final Identity ship;
    private final BigInteger since;

    /** The generation that the view has been moved for. */
    private BigInteger shown;

    private Follower(BoardSession session, Identity ship, BigInteger since) {
        this.session = session;
        this.ship = ship;
        this.since = since;
        this.shown = since;
    }

    /** @param where its cells were at that generation */
    static void start(BoardSession session, Identity ship, Bounds where, BigInteger generation) {
        stop(session);
        Follower follower = new Follower(session, ship, generation);
        ACTIVE.put(session, new WeakReference<>(follower));
        session.addListener(Set.of(SessionChange.FRAME), follower);
        session.look(view -> view.centredOn(where));
    }

    /** Tells whether it was following. */
    static boolean stop(BoardSession session) {
        Optional<Follower> follower =
                Optional.ofNullable(ACTIVE.remove(session)).map(WeakReference::get);
        follower.ifPresent(session::removeListener);
        return follower.isPresent();
    }

    @Override
    public void run() {
        BigInteger from = shown;
        BigInteger to = session.board().generation();
        if (!to.equals(from)) {
            shown = to;
            // Both are measured from the start, so that rounding does not add up.
            session.look(view -> wrapped(view.moved(ship.dx(), ship.dy(), since.subtract(from), ship.period())
                    .moved(ship.dx(), ship.dy(), to.subtract(since), ship.period())));
        }
    }

    private Viewport wrapped(Viewport view) {
        Optional<Cell> middle = view.middle().corner();
        Cell real = middle.isEmpty()
                ? null
                : session.board()
                        .topology()
                        .resolve(middle.get().x(), middle.get().y());
        return real == null
                ? view
                : view.moved(
                        real.x() - middle.get().x(), real.y() - middle.get().y(), BigInteger.ONE, 1);
    }
}
