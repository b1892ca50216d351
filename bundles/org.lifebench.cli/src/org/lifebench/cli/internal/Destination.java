package org.lifebench.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Contribution;
import org.lifebench.core.spi.PatternFiles;
import org.lifebench.core.spi.PatternWriter;
import org.lifebench.core.spi.Source;

/** Where a command's results go, and in which format. */
final class Destination {
    private static final String GZIP = ".gz";

    private final FileCommand command;
    private final Contribution<PatternWriter> format;
    private final boolean zipped;

    /** In lower case, since a folder may ignore case. */
    private final Set<String> takenNames = new HashSet<>();

    private Destination(FileCommand command) {
        this.command = command;
        String output = command.output instanceof String given ? given : "";
        String asked = command.format instanceof String given ? given.toLowerCase(Locale.ROOT) : "";
        this.zipped = asked.endsWith(GZIP);
        if (zipped && command.outputFolder == null && !output.endsWith(GZIP)) {
            throw command.usage("to compress with -o, give a name that ends in .gz");
        }
        this.format = asked.isEmpty() ? formatOf(Source.extensionOf(output)) : named(asked.replaceFirst("\\.gz$", ""));
    }

    static Optional<Destination> of(FileCommand command) {
        if (command.output == null && command.outputFolder == null) {
            if (command.format != null) {
                throw command.usage("--to needs -o or --out-dir");
            }
            return Optional.empty();
        }
        if (command.output != null && (command.outputFolder != null || command.inputs.size() > 1)) {
            throw command.usage("-o takes one input; for several, use --out-dir alone");
        }
        if ("-".equals(command.output) && command.json) {
            throw command.usage("--json and -o - would both write to standard output");
        }
        return Optional.of(new Destination(command));
    }

    private Contribution<PatternWriter> formatOf(String extension) {
        boolean known = command.catalog.readers().stream()
                .anyMatch(it -> it.descriptor().extensions().contains(extension));
        return files().writer(extension).orElseGet(() -> named(known ? extension : "rle"));
    }

    private Contribution<PatternWriter> named(String name) {
        return files().writer(name)
                .orElseThrow(() -> command.usage("cannot write \"" + name + "\"; the formats are "
                        + BaseCommand.ids(command.catalog.writers())));
    }

    private PatternFiles files() {
        return new PatternFiles(command.context(_ -> {}));
    }

    /** Returns the path that was written, unless that was standard output. */
    Optional<String> write(String input, Document document, Context context) throws LifeException {
        PatternFiles files = new PatternFiles(context);
        files.losses(document, format).ifPresent(context::warn);
        String output = command.output;
        if ("-".equals(output)) {
            files.write(document, format, command.terminal.out());
            return Optional.empty();
        }
        try {
            Path file =
                    output != null ? Path.of(output) : inFolder(input, Objects.requireNonNull(command.outputFolder));
            files.write(document, format, file);
            return Optional.of(file.toString());
        } catch (IOException | LifeException | InvalidPathException failure) {
            throw new LifeException(
                    "cannot write " + (output != null ? output : "to " + command.outputFolder) + ": "
                            + LifeException.describe(failure),
                    failure);
        }
    }

    /** A name that neither an earlier result nor any input has. */
    private Path inFolder(String input, Path folder) throws IOException {
        Files.createDirectories(folder);
        if (takenNames.isEmpty()) {
            for (String other : command.inputs) {
                Path file = Path.of(other).toAbsolutePath();
                if (Files.exists(file) && file.getParent() != null && Files.isSameFile(file.getParent(), folder)) {
                    takenNames.add(file.getFileName().toString().toLowerCase(Locale.ROOT));
                }
            }
        }
        String name = input.equals("-") ? "stdin" : Path.of(input).getFileName().toString();
        String stem = name.replaceFirst("(?i)\\.gz$", "").replaceFirst("(?<=.)\\.[^.]*$", "");
        String extension =
                "." + format.descriptor().extensions().stream().findFirst().orElse(format.id()) + (zipped ? GZIP : "");
        String candidate = stem + extension;
        for (int copy = 2; !takenNames.add(candidate.toLowerCase(Locale.ROOT)); copy++) {
            candidate = stem + "-" + copy + extension;
        }
        return folder.resolve(candidate);
    }
}
