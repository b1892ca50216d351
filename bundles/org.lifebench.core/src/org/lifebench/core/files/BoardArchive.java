package org.lifebench.core.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.RuleException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Contribution;
import org.lifebench.core.spi.PatternFiles;
import org.lifebench.core.spi.PatternWriter;

/**
 * What Lifebench keeps for itself between starts: a zip file of {@code facts.properties}, whose {@code version} is that
 * of the format stored in it, and a macrocell file {@code NAME.mc} for each document.
 */
public record BoardArchive(Map<String, String> facts, Map<String, Document> documents) {
    private static final String FACTS = "facts.properties";
    private static final String VERSION = "version";
    private static final String EXTENSION = "mc";
    private static final String SET_ASIDE = ".unread";

    public BoardArchive {
        facts = Map.copyOf(facts);
        documents = Map.copyOf(documents);
    }

    public String fact(String name) throws LifeException {
        return required(facts, name);
    }

    public Document document(String name) throws LifeException {
        return required(documents, name);
    }

    private static <T> T required(Map<String, T> parts, String name) throws LifeException {
        if (!parts.containsKey(name)) {
            throw new LifeException("it has no \"" + name + "\"");
        }
        return Objects.requireNonNull(parts.get(name));
    }

    /** Replaces the file whole or not at all. */
    public void write(Path file, int version, Context context) throws IOException, LifeException {
        PatternFiles files = new PatternFiles(context);
        Contribution<PatternWriter> format =
                files.writer(EXTENSION).orElseThrow(() -> new LifeException("the macrocell format is not installed"));
        Properties properties = new Properties();
        properties.putAll(facts);
        properties.setProperty(VERSION, String.valueOf(version));
        Files.createDirectories(file.toAbsolutePath().getParent());
        SafeFile.replace(file, out -> {
            ZipOutputStream zip = new ZipOutputStream(out);
            zip.setLevel(Deflater.BEST_SPEED);
            zip.putNextEntry(new ZipEntry(FACTS));
            properties.store(zip, null);
            for (Map.Entry<String, Document> entry : documents.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey() + "." + EXTENSION));
                files.write(entry.getValue(), format, zip);
            }
            zip.finish();
        });
    }

    /** @param newestVersion a later one is refused */
    public static BoardArchive read(Path file, int newestVersion, Context context) throws IOException, LifeException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            Map<String, String> facts = factsIn(zip);
            String version = required(facts, VERSION);
            if (!version.matches("[0-9]{1,9}") || Integer.parseInt(version) > newestVersion) {
                throw new LifeException("it has version " + version + ", and needs a later Lifebench");
            }
            Map<String, Document> documents = new HashMap<>();
            for (String name : zip.stream().map(ZipEntry::getName).toList()) {
                if (name.endsWith("." + EXTENSION)) {
                    documents.put(
                            name.substring(0, name.lastIndexOf('.')),
                            new PatternFiles(context)
                                    .read(name, zip.getInputStream(zip.getEntry(name)))
                                    .document());
                }
            }
            return new BoardArchive(facts, documents);
        }
    }

    /** Quick, since it reads no document. */
    public static Map<String, String> readFacts(Path file) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return factsIn(zip);
        }
    }

    private static Map<String, String> factsIn(ZipFile zip) throws IOException {
        Properties properties = new Properties();
        ZipEntry entry = zip.getEntry(FACTS);
        if (entry != null) {
            properties.load(zip.getInputStream(entry));
        }
        return properties.stringPropertyNames().stream()
                .collect(Collectors.toMap(name -> name, properties::getProperty));
    }

    /** Renames a file that cannot be read, so that nothing is written over it, and gives its new name. */
    public static Path setAside(Path file) throws IOException {
        Path aside = Files.createTempFile(file.toAbsolutePath().getParent(), file.getFileName() + ".", SET_ASIDE);
        return Files.move(file, aside, StandardCopyOption.REPLACE_EXISTING);
    }

    /** The files in a folder that were {@linkplain #setAside set aside}. One whose rule has come back can be read again. */
    public static List<Path> setAsideIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(SET_ASIDE))
                    .sorted()
                    .toList();
        }
    }

    /** Where a file was before it was set aside. */
    public static Path placeOf(Path aside) {
        return aside.resolveSibling(aside.getFileName().toString().replaceFirst("\\.[^.]*\\.[^.]*$", ""));
    }

    /** Whether reading failed only for want of a plug-in or a rule file. */
    public static boolean lacksRule(Exception failure) {
        return failure.getCause() instanceof RuleException;
    }
}
