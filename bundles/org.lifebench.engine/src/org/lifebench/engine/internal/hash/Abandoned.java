package org.lifebench.engine.internal.hash;

/** Unwinds a step that is cancelled, or that another thread has finished. What it had worked out stays remembered. */
final class Abandoned extends Exception {
    Abandoned() {
        super(null, null, false, false);
    }
}
