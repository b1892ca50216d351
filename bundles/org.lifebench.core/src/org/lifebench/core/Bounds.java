package org.lifebench.core;

import java.math.BigInteger;
import java.util.Optional;

/** A rectangle of at least one cell, with its top-left cell at (x, y). */
public record Bounds(BigInteger x, BigInteger y, BigInteger width, BigInteger height) {
    /** The largest coordinate that files, editing and the engines without hashing work with: 2^62. */
    public static final long MAX_COORDINATE = 1L << 62;

    private static final Bounds REACH =
            spanning(new Cell(-MAX_COORDINATE, -MAX_COORDINATE), new Cell(MAX_COORDINATE, MAX_COORDINATE));

    public Bounds {
        if (width.signum() <= 0 || height.signum() <= 0) {
            throw new IllegalArgumentException("Bounds of " + width + " by " + height + " hold no cell");
        }
    }

    public static Bounds of(long x, long y, long width, long height) {
        return new Bounds(
                BigInteger.valueOf(x), BigInteger.valueOf(y), BigInteger.valueOf(width), BigInteger.valueOf(height));
    }

    /** The smallest rectangle that holds both cells. */
    public static Bounds spanning(Cell one, Cell other) {
        return of(one.x(), one.y(), 1, 1).union(of(other.x(), other.y(), 1, 1));
    }

    private static Bounds ofEdges(BigInteger left, BigInteger top, BigInteger right, BigInteger bottom) {
        return new Bounds(left, top, right.subtract(left), bottom.subtract(top));
    }

    /** The first column past the rectangle. */
    public BigInteger right() {
        return x.add(width);
    }

    /** The first row below the rectangle. */
    public BigInteger bottom() {
        return y.add(height);
    }

    /** The middle cell; of two, the one to the left or above. */
    public Bounds middle() {
        return new Bounds(
                x.add(width.subtract(BigInteger.ONE).shiftRight(1)),
                y.add(height.subtract(BigInteger.ONE).shiftRight(1)),
                BigInteger.ONE,
                BigInteger.ONE);
    }

    /** The top-left cell, if the rectangle is {@linkplain #isWithinReach within reach}. */
    public Optional<Cell> corner() {
        return isWithinReach() ? Optional.of(new Cell(x.longValue(), y.longValue())) : Optional.empty();
    }

    /** Larger by that many cells on every side. */
    public Bounds grown(long margin) {
        BigInteger by = BigInteger.valueOf(margin);
        return ofEdges(x.subtract(by), y.subtract(by), right().add(by), bottom().add(by));
    }

    public BigInteger area() {
        return width.multiply(height);
    }

    public Bounds union(Bounds other) {
        return ofEdges(x.min(other.x), y.min(other.y), right().max(other.right()), bottom().max(other.bottom()));
    }

    public Optional<Bounds> intersection(Bounds other) {
        BigInteger left = x.max(other.x);
        BigInteger top = y.max(other.y);
        BigInteger right = right().min(other.right());
        BigInteger bottom = bottom().min(other.bottom());
        boolean overlap = left.compareTo(right) < 0 && top.compareTo(bottom) < 0;
        return overlap ? Optional.of(ofEdges(left, top, right, bottom)) : Optional.empty();
    }

    public boolean contains(Bounds other) {
        return union(other).equals(this);
    }

    /** Whether no cell is further than {@link #MAX_COORDINATE} from the origin along either axis. */
    public boolean isWithinReach() {
        return REACH.contains(this);
    }

    /** The least k for which the square of side 2^k, with its south-east quarter's corner here, holds this rectangle. */
    public int levelAround(BigInteger centreX, BigInteger centreY) {
        int across = Math.max(
                x.subtract(centreX).bitLength(),
                right().subtract(centreX).subtract(BigInteger.ONE).bitLength());
        int down = Math.max(
                y.subtract(centreY).bitLength(),
                bottom().subtract(centreY).subtract(BigInteger.ONE).bitLength());
        return Math.max(across, down) + 1;
    }
}
