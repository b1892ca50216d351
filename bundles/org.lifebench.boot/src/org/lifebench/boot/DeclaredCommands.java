package org.lifebench.boot;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.xml.sax.InputSource;

/** Looks for a command in the bundles' {@code plugin.xml} files. It is slow, and needed only when a file has a command's name. */
final class DeclaredCommands {
    private DeclaredCommands() {}

    static boolean include(String word, List<Path> jars) {
        return word.matches("[\\w-]+") && jars.stream().anyMatch(jar -> declares(jar, word));
    }

    private static boolean declares(Path jar, String word) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            ZipEntry entry = zip.getEntry("plugin.xml");
            return entry != null
                    && !XPathFactory.newDefaultInstance()
                            .newXPath()
                            .evaluate(
                                    "/*/extension[@point='org.lifebench.cli.commands']/*[@id='" + word + "']/@id",
                                    new InputSource(zip.getInputStream(entry)))
                            .isEmpty();
        } catch (IOException | XPathExpressionException unreadable) {
            return false;
        }
    }
}
