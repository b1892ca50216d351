package org.lifebench.boot;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;

/**
 * One user's Equinox configuration area for one build of the product. Its folder is named by a hash of all that Equinox
 * caches there, so it is never stale, and its files arrive by rename, so any number of processes may prepare it at once.
 */
final class Configuration {
    private static final String BUNDLE_LIST = "org.eclipse.equinox.simpleconfigurator/bundles.info";
    private static final String SETTINGS = "config.ini";

    /** A line of a bundle list is: symbolic name, version, location, start level, whether to start it. */
    private static final int VERSION = 1;

    private static final int LOCATION = 2;

    private final Path product;
    private final UserFolders folders;
    private final List<String> bundles;
    private final List<String> userBundles;

    /** @param userBundles lines to add to the product's list */
    Configuration(Path product, UserFolders folders, List<String> userBundles) throws IOException {
        this.product = product;
        this.folders = folders;
        this.bundles = new ArrayList<>(
                Files.readAllLines(product.resolve("configuration").resolve(BUNDLE_LIST)));
        this.userBundles = userBundles;
        bundles.addAll(userBundles);
    }

    Path launcherJar() throws IOException {
        return jarOf(lineOf("org.eclipse.equinox.launcher"));
    }

    String version() throws IOException {
        return lineOf("org.lifebench.cli").split(",")[VERSION];
    }

    private String lineOf(String bundle) throws IOException {
        for (String line : bundles) {
            if (line.startsWith(bundle + ",")) {
                return line;
            }
        }
        throw new NoSuchFileException(product + " has no " + bundle);
    }

    List<Path> userJars() {
        return userBundles.stream().map(this::jarOf).toList();
    }

    List<Path> jars() {
        return bundles.stream().filter(Configuration::isBundle).map(this::jarOf).toList();
    }

    /** Its time tells when it was last used. */
    Path prepare() throws IOException {
        Path area = folders.cache().resolve("configurations").resolve(fingerprint());
        if (area.toString().matches(".*[#%].*")) {
            throw new IOException("Equinox cannot use " + folders.cache()
                    + ", which has a # or % in it. Set LIFEBENCH_HOME to another folder.");
        }
        if (!Files.exists(area.resolve(SETTINGS))) {
            write(area.resolve(BUNDLE_LIST), String.join("\n", bundles) + "\n");
            linkPreferences(area);
            write(
                    area.resolve(SETTINGS),
                    Files.readString(product.resolve("configuration").resolve(SETTINGS))
                            + "\nosgi.configuration.cascaded=false\n");
        }
        Files.setLastModifiedTime(area, FileTime.from(Instant.now()));
        return area;
    }

    static boolean isBundle(String line) {
        return !line.startsWith("#") && line.split(",").length > LOCATION;
    }

    private Path jarOf(String line) {
        String location = line.split(",")[LOCATION];
        return location.startsWith("file:") ? Path.of(URI.create(location)) : product.resolve(location);
    }

    private String fingerprint() {
        StringBuilder facts = new StringBuilder(product + "\n" + Runtime.version());
        for (String line : bundles) {
            // A rebuild within the minute keeps a bundle's version, so its file's time counts too.
            facts.append('\n')
                    .append(line)
                    .append(isBundle(line) ? jarOf(line).toFile().lastModified() : 0);
        }
        CRC32C checksum = new CRC32C();
        checksum.update(facts.toString().getBytes(StandardCharsets.UTF_8));
        return Long.toHexString(checksum.getValue() << Integer.SIZE
                | Integer.toUnsignedLong(facts.toString().hashCode()));
    }

    private static void write(Path file, String text) throws IOException {
        Path sibling = Files.createTempFile(Files.createDirectories(file.getParent()), null, null);
        Files.move(Files.writeString(sibling, text), file, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Preferences of the configuration scope must outlive this folder. */
    private void linkPreferences(Path area) throws IOException {
        Path preferences = Files.createDirectories(folders.data().resolve("settings"));
        try {
            Files.createSymbolicLink(area.resolve(".settings"), preferences);
        } catch (FileSystemException | UnsupportedOperationException linkedAlreadyOrUnable) {
            // Another process made the link first; or this system has no links, and they last as long as the build.
        }
    }
}
