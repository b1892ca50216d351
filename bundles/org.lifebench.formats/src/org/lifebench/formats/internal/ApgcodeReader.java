package org.lifebench.formats.internal;

import java.io.IOException;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lifebench.core.Apgcode;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.PatternReader;
import org.lifebench.core.spi.Source;

/** The first apgcode in any text. In a Catagolue address, the rule that follows it is taken too. */
public final class ApgcodeReader implements PatternReader {
    private static final Pattern CODE = Pattern.compile("\\b(x[spq]\\d++_[0-9a-z]++)\\b(?:/(b[-0-9a-z]++))?");

    @Override
    public Match recognise(Source source) {
        return Lines.head(source).stream().anyMatch(line -> CODE.matcher(line).find()) ? Match.PLAUSIBLE : Match.NO;
    }

    @Override
    public Document read(Source source, Context context) throws IOException, LifeException {
        Lines lines = new Lines(source.stream());
        for (String line = lines.next(); line != null; line = lines.next()) {
            Matcher code = CODE.matcher(line);
            if (code.find()) {
                Preamble preamble = new Preamble(context);
                preamble.rule(Objects.requireNonNullElse(code.group(2), ""), lines.number());
                return preamble.document(Apgcode.decode(code.group(1)));
            }
        }
        throw lines.fault("no apgcode was found");
    }
}
