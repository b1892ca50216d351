package org.lifebench.analysis.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.lifebench.analysis.Identifier;
import org.lifebench.analysis.Identity;
import org.lifebench.analysis.Names;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.PatternWriter;
import org.lifebench.core.spi.Progress;

/** The apgcode of a still life, an oscillator or a spaceship. */
public final class ApgcodeWriter implements PatternWriter {
    @Override
    public List<String> losses(Document document, Context context) {
        return Names.isLife(document.board().rule())
                        && !document.board().topology().isBounded()
                ? List.of("the position and phase")
                : List.of("the rule", "the position and phase");
    }

    @Override
    public void write(Document document, OutputStream out, Context context) throws IOException, LifeException {
        Identity identity = Identifier.identify(document.board(), Identifier.USUAL_GENERATIONS, context, Progress.NONE);
        String code = identity.apgcode()
                .filter(it -> it.startsWith("x"))
                .orElseThrow(() -> new LifeException(
                        "only a two-state still life, oscillator or spaceship has an apgcode, and this is: "
                                + identity.summary()));
        out.write((code + "\n").getBytes(StandardCharsets.US_ASCII));
    }
}
