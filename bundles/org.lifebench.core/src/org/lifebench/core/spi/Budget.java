package org.lifebench.core.spi;

/** The threads, and the bytes of memory, that one universe may use. */
public record Budget(int threads, long memory) {
    public Budget {
        if (threads < 1 || memory < 1) {
            throw new IllegalArgumentException("A budget needs at least one thread and one byte");
        }
    }

    /** Every core, and two thirds of the heap: half of the machine's memory, as the launcher sizes the heap. */
    public static Budget standard() {
        Runtime runtime = Runtime.getRuntime();
        return new Budget(runtime.availableProcessors(), runtime.maxMemory() / 3 * 2);
    }

    public void require(long bytes) throws OverBudgetException {
        if (bytes > memory) {
            throw new OverBudgetException(memory);
        }
    }
}
