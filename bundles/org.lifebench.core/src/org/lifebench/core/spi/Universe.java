package org.lifebench.core.spi;

import java.math.BigInteger;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;

/** A board in an engine's own layout. It is mutable, and only the thread that owns it may call it. */
public interface Universe extends AutoCloseable {
    /**
     * Advances by that many generations, or by fewer if cancelled. However it ends, even by an exception for the memory
     * budget, the universe holds one whole generation, and {@link #generation} says which.
     */
    void advance(BigInteger generations, Progress progress) throws LifeException;

    BigInteger generation();

    /** The board as it is now: a value that later steps don't change, and that any thread may use. */
    Board board();

    /** Lets go of threads and memory. */
    @Override
    default void close() {}
}
