package org.lifebench.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ContributorFactorySimple;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.eclipse.core.runtime.RegistryFactory;
import org.eclipse.core.runtime.spi.RegistryStrategy;
import org.lifebench.core.Board;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.Rule;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Catalog;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Contribution;
import org.lifebench.core.spi.PatternFiles;
import org.lifebench.core.spi.Progress;
import org.lifebench.core.spi.Simulator;
import org.lifebench.library.PatternCollection;
import org.lifebench.library.index.Library;
import org.lifebench.registry.ExtensionLoader;
import org.lifebench.registry.RegistryCatalog;
import org.lifebench.simulation.Simulation;
import org.lifebench.simulation.Snapshot;

/** The real bundles' plugin.xml files in an extension registry of their own, with no OSGi. */
final class Installation {
    final List<String> faults = new CopyOnWriteArrayList<>();
    final List<String> warnings = new CopyOnWriteArrayList<>();
    final IExtensionRegistry registry;
    final Catalog catalog;
    final Context context;
    final PatternFiles files;

    /**
     * @param extensions what a further plug-in, called org.example, contributes
     * @param extras the ids of the extras to install
     */
    Installation(String extensions, String... extras) {
        Object token = new Object();
        registry = RegistryFactory.createRegistry(new RegistryStrategy(null, null), token, token);
        BiConsumer<String, String> add = (bundle, xml) -> assertTrue(registry.addContribution(
                new ByteArrayInputStream(xml.getBytes(StandardCharsets.UTF_8)),
                ContributorFactorySimple.createContributor(bundle),
                false,
                bundle,
                null,
                token));
        add.accept("org.example", "<plugin>" + extensions + "</plugin>");
        List<String> bundles = new ArrayList<>(
                List.of("registry", "rules", "formats", "engine", "analysis", "buffers", "library", "plugins"));
        Stream.of(extras).map(extra -> "extras." + extra).forEach(bundles::add);
        for (String name : bundles) {
            try {
                add.accept(
                        "org.lifebench." + name, Files.readString(Path.of("../org.lifebench." + name, "plugin.xml")));
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
        catalog = new RegistryCatalog(registry, fault -> faults.add(fault.getMessage()));
        context = new Context(catalog, List.of(), warnings::add);
        files = new PatternFiles(context);
    }

    Installation() {
        this("");
    }

    Rule rule(String text) throws LifeException {
        return context.emptyBoard(text).rule();
    }

    Board board(String text) throws LifeException {
        return files.read(text).document().board();
    }

    Document read(String name, byte[] content) throws LifeException {
        return files.read(name, new ByteArrayInputStream(content)).document();
    }

    byte[] write(Document document, String format) throws LifeException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        files.write(document, files.writer(format).orElseThrow(), out);
        return out.toByteArray();
    }

    /** The cells alone, as one line of RLE. */
    String cells(Board board) throws LifeException {
        return new String(write(Document.of(board), "rle"), StandardCharsets.UTF_8).replaceAll("(?m)^[#x].*|\n", "");
    }

    Board run(Board board, int generations) throws LifeException {
        try (Simulator simulator = Simulator.start(board, Budget.standard(), context)) {
            simulator.advance(BigInteger.valueOf(generations), Progress.NONE);
            return simulator.board();
        }
    }

    Simulation simulation(Board board) {
        return new Simulation(Snapshot.of(Document.of(board)), context, Budget.standard(), 1 << 26, () -> {});
    }

    List<Contribution<PatternCollection>> collections() {
        return new ExtensionLoader(registry, PatternCollection.POINT, fault -> faults.add(fault.getMessage()), "class")
                .contributions("class", PatternCollection.class);
    }

    Library library() {
        return new Library(collections(), context, () -> {});
    }
}
