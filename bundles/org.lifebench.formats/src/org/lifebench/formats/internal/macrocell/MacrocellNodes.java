package org.lifebench.formats.internal.macrocell;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.StringTokenizer;
import java.util.stream.IntStream;
import org.lifebench.core.Pattern;
import org.lifebench.core.Quad;
import org.lifebench.core.spi.FormatException;
import org.lifebench.formats.internal.text.Lines;
import org.lifebench.formats.internal.text.StatesSeen;

/** The nodes of a macrocell file so far. Those smaller than a {@link Quad}'s leaf are painted when a leaf needs them. */
final class MacrocellNodes {
    static final int MAX_LEVEL = 10_000;

    /** The level of the 8 by 8 pictures that two-state files bottom out in. */
    static final int PICTURE_LEVEL = 3;

    private sealed interface Node {
        int level();
    }

    /** Bit {@code 8 * y + x} is cell (x, y). */
    private record Eight(long bits) implements Node {
        @Override
        public int level() {
            return PICTURE_LEVEL;
        }
    }

    /** At level 1 the quarters are states, and above it node numbers. */
    private record Small(int level, int[] quarters) implements Node {}

    private record Large(Quad quad) implements Node {
        @Override
        public int level() {
            return quad.level();
        }
    }

    private final Lines lines;
    private final StatesSeen states;
    private final List<Node> nodes = new ArrayList<>();

    /** By index in {@link #nodes}: those that are a quarter of another. In a whole file, all but the last are. */
    private final BitSet used = new BitSet();

    /** How many the states so far need. */
    private int planes;

    MacrocellNodes(Lines lines, StatesSeen states) {
        this.lines = lines;
        this.states = states;
    }

    /** The cells of a root. Its centre is between rows 0 and 1, and between columns -1 and 0. */
    static BigInteger left(int level) {
        return BigInteger.ONE.shiftLeft(level - 1).negate();
    }

    static BigInteger top(int level) {
        return left(level).add(BigInteger.ONE);
    }

    void add(String line) throws FormatException {
        nodes.add(Character.isDigit(line.charAt(0)) ? branch(line) : eight(line));
    }

    int unused() {
        return nodes.size() - used.cardinality();
    }

    Pattern last() {
        return nodes.isEmpty() ? Pattern.EMPTY : cells(nodes.getLast());
    }

    /** The root of a whole file, and the most that can be put together of one that is cut short. */
    Pattern largestUnused() {
        return IntStream.range(0, nodes.size())
                .filter(index -> !used.get(index))
                .mapToObj(nodes::get)
                .max(Comparator.comparingInt(Node::level))
                .map(this::cells)
                .orElse(Pattern.EMPTY);
    }

    private Pattern cells(Node root) {
        return Pattern.of(
                root instanceof Large large ? large.quad() : leaf(root), left(root.level()), top(root.level()));
    }

    private Node eight(String line) throws FormatException {
        long bits = 0;
        int x = 0;
        int y = 0;
        for (char symbol : line.toCharArray()) {
            if (symbol == '$') {
                x = 0;
                y++;
            } else if (symbol != '.' && symbol != '*') {
                throw lines.fault("'" + symbol + "' does not belong in a node");
            } else if (x >= 8 || y >= 8) {
                throw lines.fault("a leaf node is larger than its size of 8 by 8");
            } else {
                bits |= (symbol == '*' ? 1L : 0) << 8 * y + x++;
            }
        }
        return new Eight(bits);
    }

    private Node branch(String line) throws FormatException {
        int[] numbers = numbers(line);
        int level = numbers[0];
        if (level < 1 || level > MAX_LEVEL) {
            throw lines.fault("a node's level must be from 1 to the limit of 10,000");
        }
        int[] quarters = Arrays.copyOfRange(numbers, 1, numbers.length);
        for (int quarter : quarters) {
            if (level == 1) {
                states.note(quarter);
                planes = Math.max(planes, Quad.planesFor(quarter));
            } else if (quarter > nodes.size()) {
                throw lines.fault("node " + quarter + " is used before it is defined");
            } else if (level > 1 && quarter > 0 && nodes.get(quarter - 1).level() != level - 1) {
                throw lines.fault("a node of level " + level + " needs quarters of level " + (level - 1) + ", but node "
                        + quarter + " has level " + nodes.get(quarter - 1).level());
            }
            if (level > 1 && quarter > 0) {
                used.set(quarter - 1);
            }
        }
        if (level <= Quad.LEAF_LEVEL) {
            Small small = new Small(level, quarters);
            return level < Quad.LEAF_LEVEL ? small : new Large(leaf(small));
        }
        return new Large(Quad.of(
                i -> quarters[i] == 0 ? Quad.empty(level - 1) : ((Large) nodes.get(quarters[i] - 1)).quad()));
    }

    private int[] numbers(String line) throws FormatException {
        int[] numbers = new int[5];
        StringTokenizer words = new StringTokenizer(line);
        try {
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = Objects.checkIndex(Integer.parseInt(words.nextToken()), Integer.MAX_VALUE);
            }
        } catch (NumberFormatException | NoSuchElementException | IndexOutOfBoundsException malformed) {
            throw lines.fault("a node is a level and four node numbers");
        }
        if (words.hasMoreTokens()) {
            throw lines.fault("a node has more than its level and four node numbers");
        }
        return numbers;
    }

    private Quad leaf(Node node) {
        long[] words = new long[Math.max(1, planes) * Quad.LEAF_SIZE];
        paint(node, 0, 0, words);
        return Quad.leaf(words);
    }

    private void paint(Node node, int x, int y, long[] words) {
        if (node instanceof Eight(long bits)) {
            for (int row = 0; row < 8; row++) {
                words[y + row] |= (bits >>> 8 * row & 0xff) << x;
            }
        } else if (node instanceof Small(int level, int[] quarters)) {
            for (int i = 0; i < 4; i++) {
                int left = x + ((i & 1) << level - 1);
                int top = y + (i >> 1 << level - 1);
                if (level > 1 && quarters[i] != 0) {
                    paint(nodes.get(quarters[i] - 1), left, top, words);
                }
                for (int plane = 0; level == 1 && quarters[i] >> plane != 0; plane++) {
                    words[plane * Quad.LEAF_SIZE + top] |= (long) (quarters[i] >> plane & 1) << left;
                }
            }
        }
    }
}
