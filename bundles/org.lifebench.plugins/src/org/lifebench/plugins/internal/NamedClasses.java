package org.lifebench.plugins.internal;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.lifebench.core.LifeException;
import org.osgi.framework.Bundle;

/** Checks the classes that a jar's {@code plugin.xml} names, so that a slip there shows at once and not at some later start. */
public final class NamedClasses {
    private static final List<String> ATTRIBUTES = List.of("class", "reader", "writer", "defaultHandler");

    private NamedClasses() {}

    /** A class may be in any of the jars or the running bundles. A jar that has jars inside it is taken on trust. */
    public static void requirePresent(BundleJar jar, List<BundleJar> jars, Collection<Bundle> running)
            throws LifeException {
        try (ZipFile zip = new ZipFile(jar.path().toFile())) {
            if (!(zip.getEntry("plugin.xml") instanceof ZipEntry xml)
                    || zip.stream().anyMatch(it -> it.getName().endsWith(".jar"))) {
                return;
            }
            for (String name : namesIn(zip.getInputStream(xml))) {
                String file = name.replace('.', '/') + ".class";
                if (!isInAny(file, jars) && running.stream().allMatch(bundle -> bundle.getEntry(file) == null)) {
                    throw new LifeException(
                            "the plugin.xml of " + jar.name() + " names the class " + name + ", which is not there");
                }
            }
        } catch (IOException | XMLStreamException failure) {
            throw new LifeException(
                    "the plugin.xml of " + jar.name() + " cannot be read: " + LifeException.describe(failure), failure);
        }
    }

    private static Set<String> namesIn(InputStream xml) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        Set<String> names = new LinkedHashSet<>();
        for (XMLStreamReader reader = factory.createXMLStreamReader(xml); reader.hasNext(); ) {
            for (int at = reader.next() == XMLStreamConstants.START_ELEMENT ? reader.getAttributeCount() - 1 : -1;
                    at >= 0;
                    at--) {
                // The platform allows a bundle's name before the class, and data after it.
                String name = reader.getAttributeValue(at)
                        .replaceFirst(":.*", "")
                        .replaceFirst(".*/", "")
                        .strip();
                if (ATTRIBUTES.contains(reader.getAttributeLocalName(at)) && !name.startsWith("java.")) {
                    names.add(name);
                }
            }
        }
        return names;
    }

    private static boolean isInAny(String file, List<BundleJar> jars) throws IOException {
        for (BundleJar jar : jars) {
            try (ZipFile zip = new ZipFile(jar.path().toFile())) {
                if (zip.stream().anyMatch(entry -> ("/" + entry.getName()).endsWith("/" + file))) {
                    return true;
                }
            }
        }
        return false;
    }
}
