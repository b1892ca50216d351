package org.lifebench.cli.internal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.analysis.Haul;
import org.lifebench.analysis.ObjectCount;
import org.lifebench.core.LifeException;
import org.lifebench.core.files.SafeFile;
import org.lifebench.core.spi.Catalog;
import picocli.CommandLine.Option;

/** A command whose result is a search's census. */
abstract class HaulCommand extends BaseCommand {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write the census here too, for 'merge'; or as CSV, if the name ends in .csv.")
    @Nullable
    Path output;

    HaulCommand(Catalog catalog, Terminal terminal) {
        super(catalog, terminal);
    }

    /** Before the work, so that hours of it are not lost to a slip. */
    void checkOutput() {
        Path file = output;
        if (file != null
                && !file.toString().equals("-")
                && (Files.isDirectory(file)
                        || !Files.isWritable(
                                Files.exists(file)
                                        ? file
                                        : file.toAbsolutePath().getParent()))) {
            throw usage("-o: " + file + " cannot be written");
        }
    }

    /** It is printed first, so that it is not lost if the file cannot be written. */
    void deliver(Haul haul, String timing) throws IOException, LifeException {
        Path file = output;
        boolean toTerminal = file != null && file.toString().equals("-");
        List<ObjectCount> rows = haul.rows();
        terminal.print(
                json || toTerminal
                        ? HaulFile.json(haul).toString()
                        : String.format(
                                Locale.ROOT,
                                "%s, %s: %,d soups, %,d objects, %.2f a soup%s%s",
                                haul.rule(),
                                haul.symmetry().label(),
                                haul.soups(),
                                haul.objectCount(),
                                haul.objectCount() / (double) Math.max(haul.soups(), 1),
                                timing,
                                HaulFile.table(rows)));
        if (file != null && !toTerminal) {
            String text = file.toString().toLowerCase(Locale.ROOT).endsWith(".csv")
                    ? ObjectCount.csv(rows)
                    : HaulFile.json(haul) + "\n";
            SafeFile.replace(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
        }
    }
}
