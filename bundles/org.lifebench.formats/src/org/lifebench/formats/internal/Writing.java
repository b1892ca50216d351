package org.lifebench.formats.internal;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.Description;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.spi.Context;

/** What the writers share. */
final class Writing {
    /** The most cells, or characters of a picture, that a format which lists them is asked to hold. */
    private static final BigInteger MOST_LISTED = BigInteger.ONE.shiftLeft(31);

    private Writing() {}

    static Writer text(OutputStream out) {
        return new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8), 1 << 16);
    }

    /** Refuses a pattern that only macrocell can hold. */
    static void requireListable(Pattern pattern) throws LifeException {
        if (!pattern.bounds().map(Writing::isListable).orElse(true)) {
            throw new LifeException(
                    "the pattern is larger than this format's limit of 2^62 a side; save it as macrocell");
        }
        requireListable(pattern.population());
    }

    static void requireListable(BigInteger cells) throws LifeException {
        if (cells.compareTo(MOST_LISTED) > 0) {
            throw new LifeException(
                    "the pattern is larger than this format's limit of 2^31 cells; save it as macrocell");
        }
    }

    private static boolean isListable(Bounds bounds) {
        return bounds.isWithinReach()
                && bounds.width().max(bounds.height()).compareTo(BigInteger.valueOf(Bounds.MAX_COORDINATE)) <= 0;
    }

    static void tagged(Writer out, Description description) throws IOException {
        if (!description.name().isEmpty()) {
            out.write("#N " + description.name() + "\n");
        }
        if (!description.author().isEmpty()) {
            out.write("#O " + description.author() + "\n");
        }
        lines(out, "#C", description.comments(), "\n");
    }

    static void lines(Writer out, String tag, List<String> texts, String lineEnd) throws IOException {
        for (String text : texts) {
            out.write(tag + (text.isEmpty() ? "" : " " + text) + lineEnd);
        }
    }

    /** An outer-totalistic rule as older programs write it, 23/3; any other as it stands. */
    static String survivalFirst(String rule) {
        return rule.replaceFirst("^B([0-8]*)/S([0-8]*)$", "$2/$1");
    }

    /** What is lost by a format that has no generation, and perhaps no states or no rule. */
    static List<String> losses(Board board, boolean keepsStates, boolean keepsRule, Context context) {
        List<String> losses = new ArrayList<>();
        if (!keepsStates && board.pattern().highestState() > 1) {
            losses.add("states above 1");
        }
        if (!keepsRule && !board.ruleText().equals(context.defaultRule())) {
            losses.add("the rule");
        }
        if (board.rule().alternates() && board.isOddGeneration()) {
            losses.add("the odd generation, on which this rule's next step depends");
        }
        return losses;
    }
}
