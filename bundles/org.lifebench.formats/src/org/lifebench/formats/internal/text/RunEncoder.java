package org.lifebench.formats.internal.text;

import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import org.lifebench.core.Pattern;

/** Writes run-length cells in lines of at most 70 characters, never splitting a count from its letter. */
public final class RunEncoder {
    private static final int LINE_LENGTH = 70;

    private final Writer out;
    private final String linePrefix;
    private final String[] symbols;
    private final StringBuilder line = new StringBuilder();
    private long x;
    private long y;

    public RunEncoder(Writer out, RunAlphabet alphabet, int states, String linePrefix) {
        this.out = out;
        this.linePrefix = linePrefix;
        this.symbols = new String[states];
        Arrays.setAll(symbols, state -> alphabet.symbol(state, states));
    }

    /** Writes the cells from the corner of their bounds, and then the end mark. */
    public void write(Pattern pattern, String endMark) throws IOException {
        pattern.atOrigin().forEachRun((runX, runY, length, state) -> {
            if (runY != y) {
                run(runY - y, "$");
                x = 0;
                y = runY;
            }
            run(runX - x, symbols[0]);
            run(length, symbols[state]);
            x = runX + length;
        });
        run(1, endMark);
        endLine(line.length());
    }

    private void run(long count, String symbol) throws IOException {
        if (count == 0) {
            return;
        }
        int before = line.length();
        if (count > 1) {
            line.append(count);
        }
        line.append(symbol);
        if (linePrefix.length() + line.length() > LINE_LENGTH) {
            endLine(before);
        }
    }

    private void endLine(int length) throws IOException {
        out.append(linePrefix).append(line, 0, length).append('\n');
        line.delete(0, length);
    }
}
