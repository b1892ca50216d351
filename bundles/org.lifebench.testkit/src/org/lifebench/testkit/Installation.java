package org.lifebench.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.lifebench.core.Board;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.Rule;
import org.lifebench.core.catalog.Declaration;
import org.lifebench.core.catalog.DeclaredCatalog;
import org.lifebench.core.catalog.PluginXmlFiles;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Catalog;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.GuardedUniverse;
import org.lifebench.core.spi.PatternFiles;
import org.lifebench.core.spi.Progress;

/** The bundles on the class path as a catalog, with no OSGi, and shorthands for using it. */
public final class Installation {
    private static final String EXTRA = "org.lifebench.extras.";
    private static final ClassLoader LOADER = Installation.class.getClassLoader();
    private static final List<Declaration> ON_CLASS_PATH = onClassPath();

    public final List<String> faults = new CopyOnWriteArrayList<>();
    public final List<String> warnings = new CopyOnWriteArrayList<>();
    public final Catalog catalog;
    public final Context context;
    public final PatternFiles files;

    /**
     * @param extensions what a further plug-in, called org.example, contributes
     * @param extras the ids of the extras to install
     */
    public Installation(String extensions, String... extras) {
        List<Declaration> declarations = new ArrayList<>(ON_CLASS_PATH);
        try {
            declarations.addAll(PluginXmlFiles.parse(
                    "org.example", ("<plugin>" + extensions + "</plugin>").getBytes(UTF_8), LOADER));

        } catch (LifeException unreadable) {
            throw new IllegalStateException(unreadable);
        }
        declarations.removeIf(it -> it.bundle().startsWith(EXTRA)
                && !List.of(extras).contains(it.bundle().substring(EXTRA.length())));
        catalog = new DeclaredCatalog(new PluginXmlFiles(declarations), fault -> faults.add(fault.getMessage()));
        context = new Context(catalog, List.of(), warnings::add);
        files = new PatternFiles(context);
    }

    public Installation() {
        this("");
    }

    public Rule rule(String text) throws LifeException {
        return context.emptyBoard(text).rule();
    }

    public Board board(String text) throws LifeException {
        return files.read(text).document().board();
    }

    public Document read(String name, byte[] content) throws LifeException {
        return files.read(name, new ByteArrayInputStream(content)).document();
    }

    public byte[] write(Document document, String format) throws LifeException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        files.write(document, files.writer(format).orElseThrow(), out);
        return out.toByteArray();
    }

    /** The cells alone, as one line of RLE. */
    public String cells(Board board) throws LifeException {
        return new String(write(Document.of(board), "rle"), StandardCharsets.UTF_8).replaceAll("(?m)^[#x].*|\n", "");
    }

    public Board run(Board board, int generations) throws LifeException {
        try (GuardedUniverse universe = GuardedUniverse.start(board, Budget.standard(), context)) {
            universe.advance(BigInteger.valueOf(generations), Progress.NONE);
            return universe.board();
        }
    }

    private static List<Declaration> onClassPath() {
        try {
            return PluginXmlFiles.on(LOADER).all();
        } catch (LifeException unreadable) {
            throw new IllegalStateException(unreadable);
        }
    }
}
