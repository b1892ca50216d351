package org.lifebench.core.spi;

import java.math.BigInteger;
import java.util.Optional;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;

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

    /** An engine that keeps count overrides this, and the next two, which otherwise copy the board out. */
    default BigInteger population() {
        return board().pattern().population();
    }

    default Optional<Bounds> bounds() {
        return board().pattern().bounds();
    }

    default int state(long x, long y) {
        return board().pattern().state(x, y);
    }

    /**
     * Goes on from another board of the same rule and topology, which its engine accepts.
     *
     * @return false if it cannot; it is then closed, and replaced by a new one
     */
    default boolean load(Board board) throws LifeException {
        return false;
    }

    /**
     * Clears the cells that one pattern has, and then lays another on top, which fits the board.
     *
     * @return false if it cannot, and has changed nothing; the edited board is then {@linkplain #load loaded}
     */
    default boolean edit(Pattern erased, Pattern added) throws LifeException {
        return false;
    }

    /** The bytes that it holds to save time, and keeps through a {@link #load}. If it has some, {@code auto} keeps it between turns. */
    default long cachedBytes() {
        return 0;
    }

    /** Lets go of threads and memory. */
    @Override
    default void close() {}
}
