package org.lifebench.cli.internal;

import java.util.Optional;
import org.lifebench.core.Document;
import org.lifebench.core.spi.Context;

/** {@code lifebench convert}. */
public final class ConvertCommand extends FileCommand {

    @Override
    void prepare() {
        if (output == null && outputFolder == null) {
            throw usage("convert needs -o or --out-dir");
        }
        super.prepare();
    }

    @Override
    Outcome process(Document document, Context context) {
        return new Outcome(document, Optional.empty(), 0);
    }
}
