package org.lifebench.core.internal;

import org.lifebench.core.LifeException;
import org.lifebench.core.RuleException;
import org.lifebench.core.Topology;
import org.lifebench.core.Topology.Kind;

/** Board suffixes: a letter, then one or two sides, each a size with an optional twist ({@code *}) and shift. */
public final class TopologySyntax {
    private record Side(long size, boolean twisted, long shift) {}

    private final String text;
    private int at = 1;

    private TopologySyntax(String text) {
        this.text = text;
    }

    public static Topology parse(String text) throws RuleException {
        return new TopologySyntax(text).topology();
    }

    public static String print(Topology board) {
        String width = board.width() + (board.kind() == Kind.KLEIN_TOP ? "*" : "") + signed(board.shiftX());
        String height = board.height() + (board.kind() == Kind.KLEIN_SIDE ? "*" : "") + signed(board.shiftY());
        return board.kind().name().charAt(0) + width + (board.kind() == Kind.SPHERE ? "" : "," + height);
    }

    private static String signed(long shift) {
        return shift == 0 ? "" : (shift > 0 ? "+" : "") + shift;
    }

    private Topology topology() throws RuleException {
        Kind kind = switch (text.isEmpty() ? ' ' : Character.toUpperCase(text.charAt(0))) {
            case 'P' -> Kind.PLANE;
            case 'T' -> Kind.TORUS;
            case 'K' -> Kind.KLEIN_SIDE;
            case 'C' -> Kind.CROSS_SURFACE;
            case 'S' -> Kind.SPHERE;
            case 'H' -> Kind.HELIX;
            default -> throw new RuleException(text, 0, "a board starts with P, T, K, C, S or H");
        };
        Side width = side();
        Side height = take(',') && at < text.length() ? side() : new Side(width.size(), false, 0);
        if (at < text.length()) {
            throw new RuleException(text, at, "\"" + text.substring(at) + "\" cannot follow the board's size");
        }
        if (kind != Kind.KLEIN_SIDE && text.contains("*") || width.twisted() && height.twisted()) {
            throw new RuleException(text, text.lastIndexOf('*'), "'*' marks one side of a Klein bottle, and no more");
        }
        if (text.strip().length() == 1) {
            return Topology.UNBOUNDED;
        }
        try {
            return new Topology(
                    width.twisted() ? Kind.KLEIN_TOP : kind,
                    width.size(),
                    height.size(),
                    width.shift(),
                    height.shift());
        } catch (IllegalArgumentException impossible) {
            throw new RuleException(text, 1, LifeException.describe(impossible));
        }
    }

    private Side side() throws RuleException {
        long size = number();
        boolean twisted = take('*');
        long shift = take('+') ? number() : take('-') ? -number() : 0;
        return new Side(size, twisted, shift);
    }

    /** As in Golly, a number that is left out is 0. */
    private long number() throws RuleException {
        skipSpaces();
        int start = at;
        long value = 0;
        while (isAtDigit()) {
            value = value * 10 + text.charAt(at++) - '0';
            if (value > Topology.MAX_SIDE) {
                throw new RuleException(text, start, "a board's side is limited to 2,000,000,000");
            }
        }
        return value;
    }

    private boolean isAtDigit() {
        return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }

    private boolean take(char expected) {
        skipSpaces();
        boolean found = at < text.length() && text.charAt(at) == expected;
        at += found ? 1 : 0;
        return found;
    }

    private void skipSpaces() {
        while (at < text.length() && text.charAt(at) == ' ') {
            at++;
        }
    }
}
