package org.lifebench.formats.internal.rle;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.PatternReader;
import org.lifebench.core.spi.Source;
import org.lifebench.formats.internal.text.Lines;

/** RLE, with Golly's extensions for states, position and generation. */
public final class RleReader implements PatternReader {
    private static final Pattern DATA = Pattern.compile("[0-9bo$]*+|[0-9.$A-Xp-y]*+");

    @Override
    public Match recognise(Source source) {
        List<String> head = Lines.head(source);
        if (hasHeader(head)) {
            return Match.CERTAIN;
        }
        boolean onlyComments = head.size() > 1 && head.stream().allMatch(line -> line.startsWith("#C"));
        return onlyComments || bareDataStart(head) >= 0 ? Match.PLAUSIBLE : Match.NO;
    }

    @Override
    public Document read(Source source, Context context) throws IOException, LifeException {
        List<String> head = Lines.head(source);
        return new RleParser(new Lines(source), context).parse(hasHeader(head) ? -1 : bareDataStart(head));
    }

    private static boolean hasHeader(List<String> head) {
        return head.stream().anyMatch(line -> RleHeader.find(line).isPresent());
    }

    /** The index of the line where cells without a header start, or -1. "boo!" is a word: cells need a count or a row. */
    private static int bareDataStart(List<String> head) {
        StringBuilder data = new StringBuilder();
        int start = 0;
        for (int index = 0; index < head.size(); index++) {
            String line = head.get(index);
            int end = line.indexOf('!');
            String cells = end < 0 ? line : line.substring(0, end);
            boolean isData = DATA.matcher(cells).matches();
            if (isData && end >= 0 && looksLikeCells(data + cells)) {
                return start;
            }
            if (isData && end < 0) {
                data.append(cells);
            } else {
                data.setLength(0);
                start = index + 1;
            }
        }
        return data.indexOf("$") >= 0 && looksLikeCells(data.toString()) ? start : -1;
    }

    private static boolean looksLikeCells(String data) {
        boolean twoStates = data.matches("[0-9bo$]++") && data.contains("o") && !data.matches("b[bo]++|o++b[bo]*+");
        return twoStates || data.matches("[^A-X]*+[A-X].*") && data.matches(".[^$]*+\\$[0-9.$A-Xp-y]++");
    }
}
