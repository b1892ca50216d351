package org.lifebench.core.spi;

import org.eclipse.jdt.annotation.Nullable;

/**
 * The threads and the memory that a universe may use. Budgets that are made from one another draw on the same memory, so
 * what one universe holds the others cannot have.
 */
public final class Budget {
    /** What the workbench, and the boards on show, need beside the engines. */
    private static final long RESERVE = 320L << 20;

    private static final Budget STANDARD = ofThisProcess();

    private final int threads;
    private final MemoryPool pool;
    private final long limit;
    private final MemoryPool.@Nullable Share share;

    /** With so many bytes that no other budget draws on. */
    public Budget(int threads, long memory) {
        this(threads, new MemoryPool(memory), memory, null);
    }

    private Budget(int threads, MemoryPool pool, long limit, MemoryPool.@Nullable Share share) {
        if (threads < 1 || limit < 1) {
            throw new IllegalArgumentException("A budget needs at least one thread and one byte");
        }
        this.threads = threads;
        this.pool = pool;
        this.limit = limit;
        this.share = share;
    }

    /** Every core, and the memory that all boards and analyses of this process share: half of the machine's, as the launcher sizes the heap. */
    public static Budget standard() {
        return STANDARD;
    }

    private static Budget ofThisProcess() {
        Runtime runtime = Runtime.getRuntime();
        long heap = runtime.maxMemory();
        return new Budget(runtime.availableProcessors(), Math.clamp(heap - RESERVE, heap / 3, heap / 3 * 2));
    }

    /** The most memory that it can ever have. */
    public long limit() {
        return limit;
    }

    /** Sets the memory that this budget shares with those made from it, up to its {@link #limit}. */
    public void resize(long bytes) {
        pool.resize(Math.clamp(bytes, 1, limit));
    }

    public int threads() {
        return threads;
    }

    public Budget withThreads(int count) {
        return new Budget(count, pool, limit, share);
    }

    /** With the same memory, of which each universe takes no more than so many bytes. */
    public Budget limitedTo(long bytes) {
        return new Budget(threads, pool, Math.min(limit, bytes), share);
    }

    /** The bytes that the universe may use now. It changes as others take and give back memory, and is cheap to ask. */
    public long memory() {
        MemoryPool.Share own = share;
        return Math.min(limit, own == null ? pool.capacity() : own.allowance());
    }

    /** Tells how many bytes the universe needs in all from now on, and refuses if it cannot have them. */
    public void require(long bytes) throws OverBudgetException {
        MemoryPool.Share own = share;
        if (bytes > limit) {
            throw new OverBudgetException(limit);
        }
        if (own != null && !own.need(bytes)) {
            throw OverBudgetException.sharing(pool.capacity());
        }
    }

    /** Tells how many further bytes it holds only to save time. If others need them, the universe is started afresh. */
    public void cache(long bytes) {
        MemoryPool.Share own = share;
        if (own != null) {
            own.cache(bytes);
        }
    }

    /** Opens an account for memory that is no universe's, such as undo. The caller closes it. */
    public MemoryPool.Share openShare() {
        return pool.open();
    }

    Budget chargedTo(MemoryPool.Share account) {
        return new Budget(threads, pool, limit, account);
    }

    boolean isCharged() {
        return share != null;
    }
}
