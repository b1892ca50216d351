package org.lifebench.core.catalog;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.lifebench.core.LifeException;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * Declarations that are read from {@code plugin.xml} files with no extension registry.
 *
 * <p>Merging jars keeps only one file of each name. So the build copies each of our bundles' files to {@code
 * META-INF/lifebench/BUNDLE/plugin.xml}. A jar that has no such copies is taken by the file at its top.
 */
public record PluginXmlFiles(List<Declaration> all) implements Declarations {
    private static final String FILE = "plugin.xml";
    private static final String COPIES = "META-INF/lifebench";

    /** Those of every jar and folder that the loader sees. */
    public static PluginXmlFiles on(ClassLoader loader) throws LifeException {
        Set<Path> containers = new LinkedHashSet<>();
        Map<String, List<Declaration>> byBundle = new TreeMap<>();
        try {
            for (String name : List.of(COPIES, FILE)) {
                for (URL url : Collections.list(loader.getResources(name))) {
                    containers.add(containerOf(url, name));
                }
            }
            for (Path container : containers) {
                try (FileSystem jar = Files.isDirectory(container) ? null : FileSystems.newFileSystem(container)) {
                    Map<String, Path> files = filesIn(jar == null ? container : jar.getPath("/"), container);
                    for (Map.Entry<String, Path> file : files.entrySet()) {
                        byBundle.putIfAbsent(
                                file.getKey(), parse(file.getKey(), Files.readAllBytes(file.getValue()), loader));
                    }
                }
            }
        } catch (IOException | URISyntaxException failure) {
            throw new LifeException("the class path cannot be read: " + LifeException.describe(failure), failure);
        }
        return new PluginXmlFiles(
                byBundle.values().stream().flatMap(List::stream).toList());
    }

    private static Path containerOf(URL resource, String name) throws IOException, URISyntaxException {
        if (resource.openConnection() instanceof JarURLConnection jar) {
            return Path.of(jar.getJarFileURL().toURI());
        }
        return Path.of(resource.toURI())
                .resolve("../".repeat(Path.of(name).getNameCount()))
                .normalize();
    }

    /** By their bundles' names. */
    private static Map<String, Path> filesIn(Path top, Path container) throws IOException {
        if (Files.isDirectory(top.resolve(COPIES))) {
            try (Stream<Path> folders = Files.list(top.resolve(COPIES))) {
                return folders.collect(Collectors.toMap(it -> it.getFileName().toString(), it -> it.resolve(FILE)));
            }
        }
        String header = null;
        if (Files.exists(top.resolve(JarFile.MANIFEST_NAME))) {
            try (InputStream in = Files.newInputStream(top.resolve(JarFile.MANIFEST_NAME))) {
                header = new Manifest(in).getMainAttributes().getValue("Bundle-SymbolicName");
            }
        }
        return Map.of(header == null ? container.toString() : header.split(";")[0].strip(), top.resolve(FILE));
    }

    /** The declarations of one file, whose classes are the loader's. */
    public static List<Declaration> parse(String bundle, byte[] xml, ClassLoader loader) throws LifeException {
        List<Declaration> declarations = new ArrayList<>();
        for (Element extension : children(root(bundle, xml))) {
            for (Element element : children(extension)) {
                NamedNodeMap given = element.getAttributes();
                Map<String, String> attributes = IntStream.range(0, given.getLength())
                        .mapToObj(given::item)
                        .collect(Collectors.toUnmodifiableMap(it -> it.getNodeName(), it -> it.getNodeValue()));
                declarations.add(new Declaration(
                        extension.getAttribute("point"),
                        bundle,
                        attributes,
                        attribute -> Objects.requireNonNull(loader.loadClass(attributes.get(attribute))
                                .getConstructor()
                                .newInstance())));
            }
        }
        return declarations;
    }

    private static Element root(String bundle, byte[] xml) throws LifeException {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            DocumentBuilder parser = factory.newDocumentBuilder();
            // The usual handler also prints each fault.
            parser.setErrorHandler(new DefaultHandler());
            return parser.parse(new ByteArrayInputStream(xml)).getDocumentElement();
        } catch (IOException | ParserConfigurationException | SAXException fault) {
            throw new LifeException(
                    "the " + FILE + " of " + bundle + " cannot be read: " + LifeException.describe(fault), fault);
        }
    }

    private static List<Element> children(Element parent) {
        NodeList nodes = parent.getChildNodes();
        return IntStream.range(0, nodes.getLength())
                .mapToObj(nodes::item)
                .filter(Element.class::isInstance)
                .map(Element.class::cast)
                .toList();
    }

    @Override
    public List<Declaration> of(String point) {
        return all.stream().filter(it -> it.point().equals(point)).toList();
    }

    @Override
    public boolean hasBundle(String name) {
        return all.stream().anyMatch(it -> it.bundle().equals(name));
    }
}
