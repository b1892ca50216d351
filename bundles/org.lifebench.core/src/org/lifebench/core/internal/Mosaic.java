package org.lifebench.core.internal;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import org.lifebench.core.Pattern;
import org.lifebench.core.Quad;

/** Builds the tree above a set of leaves, by sorting them into quarters from the top down. */
public final class Mosaic {
    /** A leaf, at its position divided by the leaf size. */
    public record Piece(long column, long row, Quad leaf) {}

    private final List<Piece> pieces;
    private final long west;
    private final long north;

    private Mosaic(List<Piece> pieces) {
        this.pieces = pieces;
        this.west = pieces.stream().mapToLong(Piece::column).min().orElseThrow();
        this.north = pieces.stream().mapToLong(Piece::row).min().orElseThrow();
    }

    /** @param pieces at different positions; it changes their order */
    public static Pattern assemble(List<Piece> pieces) {
        return pieces.isEmpty() ? Pattern.EMPTY : new Mosaic(pieces).pattern();
    }

    private Pattern pattern() {
        long offsets = 0;
        for (Piece piece : pieces) {
            offsets |= piece.column() - west | piece.row() - north;
        }
        return Pattern.of(
                square(0, pieces.size(), Long.SIZE - Long.numberOfLeadingZeros(offsets)),
                BigInteger.valueOf(west).shiftLeft(Quad.LEAF_LEVEL),
                BigInteger.valueOf(north).shiftLeft(Quad.LEAF_LEVEL));
    }

    /** @param depth how many levels it is above the leaves */
    private Quad square(int from, int to, int depth) {
        if (from == to || depth == 0) {
            return from == to
                    ? Quad.empty(Quad.LEAF_LEVEL + depth)
                    : pieces.get(from).leaf();
        }
        long half = 1L << depth - 1;
        int south = split(from, to, 0, half);
        int northEast = split(from, south, half, 0);
        int southEast = split(south, to, half, 0);
        return Quad.of(
                square(from, northEast, depth - 1),
                square(northEast, south, depth - 1),
                square(south, southEast, depth - 1),
                square(southEast, to, depth - 1));
    }

    /** Moves those whose offsets have one of these bits to the end, and tells where they start. */
    private int split(int from, int to, long columnBit, long rowBit) {
        int boundary = from;
        for (int i = from; i < to; i++) {
            Piece piece = pieces.get(i);
            if ((piece.column() - west & columnBit | piece.row() - north & rowBit) == 0) {
                Collections.swap(pieces, boundary++, i);
            }
        }
        return boundary;
    }
}
