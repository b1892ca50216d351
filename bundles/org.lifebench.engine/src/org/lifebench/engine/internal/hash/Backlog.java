package org.lifebench.engine.internal.hash;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.eclipse.jdt.annotation.Nullable;

/** The batches that one thread has put by. It takes back the latest, and others take the oldest, which lie furthest from its work. */
final class Backlog {
    /** The lowest level first. */
    private final Deque<Batch> batches = new ArrayDeque<>();

    /** Lets a thread pass by without taking the lock. */
    private volatile int lowestLevel = Integer.MAX_VALUE;

    synchronized void add(Batch batch) {
        batches.addFirst(batch);
        lowestLevel = batch.level();
    }

    /** One of this level or a lower one, if there is any. */
    @Nullable
    Batch take(int level, boolean oldest) {
        return lowestLevel > level ? null : remove(level, oldest);
    }

    private synchronized @Nullable Batch remove(int level, boolean oldest) {
        for (Iterator<Batch> rest = oldest ? batches.descendingIterator() : batches.iterator(); rest.hasNext(); ) {
            Batch batch = rest.next();
            if (batch.level() <= level) {
                rest.remove();
                lowestLevel = batches.isEmpty()
                        ? Integer.MAX_VALUE
                        : batches.getFirst().level();
                return batch;
            }
        }
        return null;
    }
}
