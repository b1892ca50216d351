package org.lifebench.core.spi;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Divides some memory among those who hold {@link Share}s of it. Thread-safe.
 *
 * <p>What a holder needs is first come, first served. What it only caches is safe up to an equal part of the pool. Beyond
 * that, and all that an idle holder has, counts as free: when another takes it, the holder is asked to let go. Nobody
 * waits for that, so the heap must have some room beyond the pool.
 */
public final class MemoryPool {
    /** Reports within about this many bytes of the last take no lock. */
    private static final long SLACK = 64 << 10;

    private volatile long capacity;
    private final List<Share> shares = new ArrayList<>();

    MemoryPool(long capacity) {
        this.capacity = capacity;
    }

    long capacity() {
        return capacity;
    }

    /** What is needed already stays. Caches and idle holders that no longer fit are asked to let go. */
    synchronized void resize(long bytes) {
        capacity = bytes;
        rebalance(new Share());
    }

    synchronized Share open() {
        Share share = new Share();
        shares.add(share);
        rebalance(share);
        return share;
    }

    private void rebalance(Share asker) {
        long needed = 0;
        long cached = 0;
        long held = 0;
        int cachers = 0;
        for (Share share : shares) {
            needed += share.firmNeed();
            cachers += share.firmCache(capacity) > 0 ? 1 : 0;
            held += share.askedToRelease ? 0 : share.held();
        }
        long equalPart = Math.max(0, capacity - needed) / Math.max(2, cachers);
        for (Share share : shares) {
            cached += share.firmCache(equalPart);
        }
        for (Share share : shares) {
            share.room = capacity - needed + share.firmNeed();
            share.allowance = Math.max(0, share.room - cached + share.firmCache(equalPart));
        }
        if (held > capacity) {
            reclaim(held - capacity, asker);
        }
    }

    /** Idle holders go first, since they lose least, and then the largest caches. */
    private void reclaim(long excess, Share asker) {
        List<Share> candidates = new ArrayList<>(shares);
        candidates.removeIf(it -> it == asker || it.askedToRelease || !it.idle && it.cached <= SLACK);
        candidates.sort(Comparator.<Share, Boolean>comparing(it -> it.idle)
                .thenComparing(it -> it.cached)
                .reversed());
        long left = excess;
        for (Share share : candidates) {
            if (left > 0 && (share.idle || share.held() > share.allowance)) {
                left -= share.held();
                share.askedToRelease = true;
                share.whenAsked.run();
            }
        }
    }

    /** One holder's account. Only one thread at a time reports to it. */
    public final class Share implements AutoCloseable {
        private long needed;
        private long cached;
        private boolean idle;
        private Runnable whenAsked = () -> {};
        private volatile long room;
        private volatile long allowance;
        private volatile boolean askedToRelease;

        private Share() {}

        private long held() {
            return needed + cached;
        }

        private long firmNeed() {
            return idle ? 0 : needed;
        }

        private long firmCache(long most) {
            return idle ? 0 : Math.min(cached, most);
        }

        /** The most that it could need, with every other holder's cache given up. */
        public long room() {
            return room;
        }

        /** The most that it may hold, caches included. */
        long allowance() {
            return allowance;
        }

        /** Records bytes that are held already, whether or not there is room for them. */
        public void hold(long bytes) {
            synchronized (MemoryPool.this) {
                needed = bytes;
                rebalance(this);
            }
        }

        /** Returns false, and records nothing, if there is no room. */
        boolean need(long bytes) {
            if (bytes <= needed && needed - bytes <= 2 * SLACK) {
                return true;
            }
            synchronized (MemoryPool.this) {
                if (bytes > room) {
                    return false;
                }
                hold(Math.min(bytes + SLACK, room));
                return true;
            }
        }

        void cache(long bytes) {
            if (Math.abs(bytes - cached) > SLACK) {
                synchronized (MemoryPool.this) {
                    cached = bytes;
                    rebalance(this);
                }
            }
        }

        /** Until {@link #wake}, all that it holds may be asked for. The request comes on any thread, and must not wait. */
        void idle(Runnable release) {
            synchronized (MemoryPool.this) {
                idle = true;
                whenAsked = release;
                rebalance(this);
                if (askedToRelease) {
                    release.run();
                }
            }
        }

        void wake() {
            if (idle) {
                synchronized (MemoryPool.this) {
                    idle = false;
                    whenAsked = () -> {};
                    rebalance(this);
                }
            }
        }

        boolean isAskedToRelease() {
            return askedToRelease;
        }

        /** It holds nothing now. */
        void released() {
            synchronized (MemoryPool.this) {
                cached = 0;
                askedToRelease = false;
                hold(0);
            }
        }

        @Override
        public void close() {
            synchronized (MemoryPool.this) {
                shares.remove(this);
                rebalance(this);
            }
        }
    }
}
