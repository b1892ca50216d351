package org.lifebench.extras.ltl.internal;

/** The counts from {@code least} to {@code most}, both included. */
public record Range(int least, int most) {
    boolean contains(int count) {
        return count >= least && count <= most;
    }

    String text() {
        return least + ".." + most;
    }
}
