package org.lifebench.cli.internal;

import java.util.Optional;
import org.lifebench.core.Document;
import org.lifebench.core.spi.Catalog;
import org.lifebench.core.spi.Context;
import picocli.CommandLine.Command;

@Command(name = "convert", description = "Write patterns in another format.")
final class ConvertCommand extends FileCommand {
    ConvertCommand(Catalog catalog, Terminal terminal) {
        super(catalog, terminal);
    }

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
