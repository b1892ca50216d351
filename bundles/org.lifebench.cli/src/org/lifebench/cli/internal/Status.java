package org.lifebench.cli.internal;

/** Exit statuses, from best to worst. */
final class Status {
    static final int OK = 0;
    static final int FAILED = 1;
    static final int USAGE = 2;
    static final int OUT_OF_MEMORY = 3;

    private Status() {}
}
