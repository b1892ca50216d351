package org.lifebench.extras.ltl.internal;

import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The spellings in Catagolue's addresses: {@code r2b7t8s6t9} with ranges, or {@code r2b000008s03ff00} with a bit for each count. */
final class CatagolueSpelling {
    private static final Pattern RANGES = Pattern.compile("(?:g(\\d++))?r(\\d++)b(\\d++)t(\\d++)s(\\d++)t(\\d++)");

    /** The lowest bit is a count of 1, and a final z is survival on 0. */
    private static final Pattern BITS =
            Pattern.compile("(?:g(\\d++))?r(\\d++)b([0-9a-f]{2,9999})s([0-9a-f]{2,9999})(z?)");

    private CatagolueSpelling() {}

    /** In Golly's notation, if the text is in one of Catagolue's. */
    static Optional<String> usual(String text) {
        Matcher ranges = RANGES.matcher(text);
        if (ranges.matches()) {
            return Optional.of(ranges.replaceFirst(start(ranges) + ",M1,S$5..$6,B$3..$4,NM"));
        }
        Matcher bits = BITS.matcher(text);
        return bits.matches()
                ? Optional.of(start(bits) + ",S"
                        + counts(bits.group(4), !bits.group(5).isEmpty()) + ",B" + counts(bits.group(3), false))
                : Optional.empty();
    }

    private static String start(Matcher rule) {
        return "R" + rule.group(2) + ",C" + Objects.requireNonNullElse(rule.group(1), "0");
    }

    private static String counts(String digits, boolean withZero) {
        BigInteger set = new BigInteger(digits, 16).shiftLeft(1).add(withZero ? BigInteger.ONE : BigInteger.ZERO);
        return IntStream.range(0, set.bitLength())
                .filter(set::testBit)
                .mapToObj(String::valueOf)
                .collect(Collectors.joining(","));
    }
}
