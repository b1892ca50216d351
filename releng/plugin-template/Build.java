import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Builds a plug-in's jar, and an update site for it in the folder {@code site}. The jar gets the classes, whatever else is in
 * {@code src}, and every other file or folder of the plug-in that is not hidden or a part of the build.
 */
public final class Build {
    private static final List<String> NOT_RESOURCES = List.of("src", "site", "build", "Build.java");

    private Build() {}

    /** @param arguments the plug-in's folder, and the product's */
    public static void main(String[] arguments) throws IOException, NoSuchAlgorithmException {
        Path source = Path.of(arguments[0]).toAbsolutePath().normalize();
        Path bundles = Path.of(arguments[1], "plugins");
        if (!Files.isDirectory(bundles)) {
            System.err.println(arguments[1] + " is not a Lifebench folder. Name the one that holds the start script.");
            System.exit(2);
        }
        Attributes manifest;
        try (InputStream in = Files.newInputStream(source.resolve("META-INF/MANIFEST.MF"))) {
            manifest = new Manifest(in).getMainAttributes();
        }
        String id = manifest.getValue("Bundle-SymbolicName").split(";")[0].strip();
        Path jar = source.resolve(id + ".jar");
        Path content = Files.createTempDirectory("plug-in");
        try {
            compile(source.resolve("src"), bundles, content);
            copyResources(source, jar, content);
            run(
                    "jar",
                    List.of(
                            "-c",
                            "-f",
                            "" + jar,
                            "-m",
                            "" + content.resolve("META-INF/MANIFEST.MF"),
                            "-C",
                            "" + content,
                            "."));
        } finally {
            below(content).reversed().forEach(file -> file.toFile().delete());
        }
        writeSite(source.resolve("site"), jar, id, manifest);
        System.out.println(jar);
    }

    private static void compile(Path sources, Path bundles, Path classes) throws IOException {
        String classPath = below(bundles).stream()
                .map(Path::toString)
                .filter(name -> name.endsWith(".jar"))
                .collect(Collectors.joining(File.pathSeparator));
        List<String> options =
                new ArrayList<>(List.of("--release", "25", "-proc:none", "-cp", classPath, "-d", "" + classes));
        below(sources).stream()
                .map(Path::toString)
                .filter(name -> name.endsWith(".java"))
                .forEach(options::add);
        run("javac", options);
    }

    private static void copyResources(Path source, Path jar, Path content) throws IOException {
        for (Path file : below(source)) {
            Path name = source.relativize(file);
            boolean inSources = name.startsWith("src") && !name.toString().endsWith(".java");
            boolean wanted =
                    inSources || !NOT_RESOURCES.contains(name.getName(0).toString());
            if (wanted
                    && Files.isRegularFile(file)
                    && !file.equals(jar)
                    && !name.toString().startsWith(".")) {
                Path copy = content.resolve(inSources ? Path.of("src").relativize(name) : name);
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    /** A p2 repository of one bundle. Lifebench takes the bundle's requirements from its jar. */
    private static void writeSite(Path site, Path jar, String id, Attributes manifest)
            throws IOException, NoSuchAlgorithmException {
        String version = manifest.getValue("Bundle-Version").strip();
        String fullVersion = version + ".0".repeat(Math.max(0, 3 - version.split("\\.").length));
        String name = manifest.getOrDefault(new Attributes.Name("Bundle-Name"), id)
                .toString()
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace("'", "&apos;");
        byte[] bytes = Files.readAllBytes(jar);
        Files.write(Files.createDirectories(site.resolve("plugins")).resolve(id + "_" + fullVersion + ".jar"), bytes);
        Files.writeString(site.resolve("content.xml"), """
                <?xml version='1.0' encoding='UTF-8'?>
                <?metadataRepository version='1.2.0'?>
                <repository name='%3$s' version='1'
                    type='org.eclipse.equinox.internal.p2.metadata.repository.LocalMetadataRepository'>
                  <units size='1'>
                    <unit id='%1$s' version='%2$s'>
                      <properties size='1'><property name='org.eclipse.equinox.p2.name' value='%3$s'/></properties>
                      <provides size='2'>
                        <provided namespace='org.eclipse.equinox.p2.iu' name='%1$s' version='%2$s'/>
                        <provided namespace='osgi.bundle' name='%1$s' version='%2$s'/>
                      </provides>
                      <artifacts size='1'><artifact classifier='osgi.bundle' id='%1$s' version='%2$s'/></artifacts>
                      <touchpoint id='org.eclipse.equinox.p2.osgi' version='1.0.0'/>
                    </unit>
                  </units>
                </repository>
                """.formatted(id, fullVersion, name));
        String checksum =
                HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        Files.writeString(site.resolve("artifacts.xml"), """
                <?xml version='1.0' encoding='UTF-8'?>
                <?artifactRepository version='1.1.0'?>
                <repository name='%3$s' type='org.eclipse.equinox.p2.artifact.repository.simpleRepository' version='1'>
                  <mappings size='1'>
                    <rule filter='(classifier=osgi.bundle)' output='${repoUrl}/plugins/${id}_${version}.jar'/>
                  </mappings>
                  <artifacts size='1'>
                    <artifact classifier='osgi.bundle' id='%1$s' version='%2$s'>
                      <properties size='1'><property name='download.checksum.sha-256' value='%4$s'/></properties>
                    </artifact>
                  </artifacts>
                </repository>
                """.formatted(id, fullVersion, name, checksum));
    }

    private static void run(String tool, List<String> options) throws IOException {
        int status =
                ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, options.toArray(String[]::new));
        if (status != 0) {
            throw new IOException(tool + " failed, for the reasons above");
        }
    }

    private static List<Path> below(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.toList();
        }
    }
}
