package org.lifebench.rules.internal;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.lifebench.core.Rule;
import org.lifebench.core.RuleException;
import org.lifebench.core.TableRule;
import org.lifebench.core.Transitions;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.NamedRule;
import org.lifebench.core.spi.RuleFamily;

/** MCell's General binary rules: the whole birth and survival tables, as runs of a for 0 and b for 1. */
public final class BinaryFamily implements RuleFamily {
    /** The neighbours, as parts of a block's number, from a table index's lowest bit: clockwise from north. */
    private static final int[] MOORE = {128, 64, 8, 1, 2, 4, 32, 256};

    private static final int[] VON_NEUMANN = {128, 8, 2, 32};
    private static final int LARGEST_TABLE = 256;

    @Override
    public boolean recognises(String text, Context context) {
        List<Token> tokens = Token.split(text);
        // Larger than Life has an NM or NN too, after its radius.
        return tokens.size() > 1
                && !tokens.getFirst().word().matches("R[0-9]+")
                && tokens.stream().anyMatch(token -> token.word().matches("N[MN]|[SB][0-9AB]*[AB]"));
    }

    @Override
    public Rule parse(String text, Context context) throws RuleException {
        int[] neighbours = MOORE;
        BitSet birth = new BitSet();
        BitSet survival = new BitSet();
        int states = 2;
        Optional<Token> birthOnZero = Optional.empty();
        for (Token token : Token.split(text)) {
            if (token.word().matches("N[MN]")) {
                neighbours = token.word().equals("NM") ? MOORE : VON_NEUMANN;
            } else if (token.word().startsWith("C")) {
                states = token.states(1);
            } else if (token.word().startsWith("S")) {
                survival = table(token);
            } else if (token.word().startsWith("B")) {
                birth = table(token);
                birthOnZero = birth.get(0) ? Optional.of(token) : Optional.empty();
            } else {
                throw token.fault("\"" + token.word() + "\" is not C, NM, NN, S or B");
            }
        }
        if (states > 2 && birthOnZero.isPresent()) {
            throw birthOnZero.get().fault("birth on 0 works with two states only");
        }
        return new TableRule(text, transitions(neighbours, birth, survival), states, false);
    }

    private static Transitions transitions(int[] neighbours, BitSet birth, BitSet survival) {
        return new Transitions(block -> {
            int index = 0;
            for (int bit = 0; bit < neighbours.length; bit++) {
                index |= (block & neighbours[bit]) == 0 ? 0 : 1 << bit;
            }
            return ((block & Transitions.CENTRE) == 0 ? birth : survival).get(index);
        });
    }

    /** A short table is padded with 0, and the excess of a long one is unused. */
    private static BitSet table(Token token) throws RuleException {
        BitSet table = new BitSet();
        String runs = token.word();
        int index = 0;
        int count = 0;
        for (int at = 1; at < runs.length(); at++) {
            char next = runs.charAt(at);
            if (next == 'A' || next == 'B') {
                int end = Math.min(index + Math.max(count, 1), LARGEST_TABLE);
                table.set(index, end, next == 'B');
                index = end;
                count = 0;
            } else if (next >= '0' && next <= '9' && at < runs.length() - 1) {
                count = Math.min(count * 10 + next - '0', LARGEST_TABLE);
            } else {
                throw new RuleException(token.rule(), token.offset() + at, "a table is runs of a and b, such as 3ab");
            }
        }
        return table;
    }

    @Override
    public Optional<String> spelling(TableRule rule) {
        int[] neighbours = rule.transitions().sees(Transitions.VON_NEUMANN) ? VON_NEUMANN : MOORE;
        return Optional.of("C" + (rule.states() == 2 ? 0 : rule.states()) + (neighbours == MOORE ? ",NM" : ",NN") + ",S"
                + runs(rule, neighbours, Transitions.CENTRE) + ",B" + runs(rule, neighbours, 0));
    }

    private static String runs(TableRule rule, int[] neighbours, int centre) {
        StringBuilder table = new StringBuilder();
        for (int index = 0; index < 1 << neighbours.length; index++) {
            int block = centre;
            for (int bit = 0; bit < neighbours.length; bit++) {
                block |= neighbours[bit] * (index >> bit & 1);
            }
            table.append(rule.transitions().isAlive(block) ? 'b' : 'a');
        }
        return java.util.regex.Pattern.compile("a{3,}|b{3,}")
                .matcher(table)
                .replaceAll(run -> run.group().length() + run.group().substring(0, 1));
    }

    @Override
    public List<NamedRule> namedRules() {
        return NamedRules.of("binary");
    }
}
