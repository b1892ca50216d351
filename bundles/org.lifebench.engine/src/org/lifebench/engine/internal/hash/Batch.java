package org.lifebench.engine.internal.hash;

/** Branches of one level that a thread has claimed, and that any thread may work out. */
record Batch(int level, int[] nodes) {}
