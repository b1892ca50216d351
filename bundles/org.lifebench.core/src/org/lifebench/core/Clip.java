package org.lifebench.core;

import java.math.BigInteger;

/**
 * A piece cut from a board.
 *
 * @param shape state 1 wherever the piece has a cell, dead or alive; never empty
 * @param rule that of the board it came from
 */
public record Clip(Pattern cells, Pattern shape, Rule rule) {
    public Clip {
        if (shape.isEmpty()) {
            throw new IllegalArgumentException("A clip needs at least one cell, dead or alive");
        }
    }

    public static Clip cut(Board board, Pattern shape) {
        return new Clip(board.pattern().within(shape), shape, board.rule());
    }

    /** All of a document, in the rectangle that it declares or else the smallest. */
    public static Clip of(Document document) {
        Board board = document.board();
        return new Clip(board.pattern(), Pattern.filled(document.extent(), 1), board.rule());
    }

    public Document toDocument() {
        Clip home = atOrigin();
        return Document.of(new Board(home.cells, rule, Topology.UNBOUNDED, BigInteger.ZERO))
                .framed(home.bounds());
    }

    public Bounds bounds() {
        return shape.bounds().orElseThrow();
    }

    public Clip translate(BigInteger dx, BigInteger dy) {
        return new Clip(cells.translate(dx, dy), shape.translate(dx, dy), rule);
    }

    public Clip translate(long dx, long dy) {
        return translate(BigInteger.valueOf(dx), BigInteger.valueOf(dy));
    }

    public Clip atOrigin() {
        return cornerAt(new Cell(0, 0));
    }

    /** With its top-left corner on that cell. */
    public Clip cornerAt(Cell cell) {
        return translate(bounds().x().negate(), bounds().y().negate()).translate(cell.x(), cell.y());
    }

    /** With its {@linkplain Bounds#middle middle} on that cell. */
    public Clip middleAt(Cell cell) {
        Bounds middle = bounds().middle();
        return translate(middle.x().negate(), middle.y().negate()).translate(cell.x(), cell.y());
    }

    /** Turned or mirrored in place. The middle stays, so that changes which cancel out bring it back exactly. */
    public Clip oriented(Orientation change) {
        Bounds middle = bounds().middle();
        return new Clip(cells.oriented(change), shape.oriented(change), rule)
                .middleAt(new Cell(0, 0))
                .translate(middle.x(), middle.y());
    }

    /** The shape grows to a rectangle round any cells that lie outside it. */
    public Clip withCells(Pattern changed) {
        return new Clip(
                changed,
                changed.without(shape).isEmpty()
                        ? shape
                        : Pattern.filled(bounds().union(changed.bounds().orElseThrow()), 1),
                rule);
    }

    /** State 0 becomes 1, and every other state 0. */
    public Clip inverted() {
        return new Clip(shape.without(cells), shape, rule);
    }
}
