package org.lifebench.cli;

/** Exit statuses, from best to worst. */
public final class Status {
    public static final int OK = 0;
    public static final int FAILED = 1;
    public static final int USAGE = 2;
    public static final int OUT_OF_MEMORY = 3;

    private Status() {}
}
