package org.lifebench.engine.internal.hash;

/** Unwinds an attempt at a step. What it had worked out stays remembered, so the next attempt soon gets as far again. */
final class Abandoned extends Exception {
    Abandoned() {
        super(null, null, false, false);
    }
}
