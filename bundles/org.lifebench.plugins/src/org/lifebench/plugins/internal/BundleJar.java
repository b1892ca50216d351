package org.lifebench.plugins.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.eclipse.osgi.container.ModuleRevisionBuilder;
import org.eclipse.osgi.container.builders.OSGiManifestBuilderFactory;
import org.eclipse.osgi.util.ManifestElement;
import org.lifebench.core.LifeException;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.wiring.BundleRevision;

/** A jar with a valid OSGi manifest, as Equinox reads that. */
public record BundleJar(Path path, String title, ModuleRevisionBuilder manifest) {
    public static BundleJar read(Path path) throws LifeException {
        try (ZipFile zip = new ZipFile(path.toFile())) {
            ZipEntry entry = zip.getEntry(JarFile.MANIFEST_NAME);
            Map<String, String> headers =
                    entry == null ? Map.of() : ManifestElement.parseBundleManifest(zip.getInputStream(entry));
            if (!headers.containsKey(Constants.BUNDLE_SYMBOLICNAME)) {
                throw new LifeException("it is not a plug-in: its manifest has no " + Constants.BUNDLE_SYMBOLICNAME);
            }
            ModuleRevisionBuilder manifest = OSGiManifestBuilderFactory.createBuilder(headers);
            String name = manifest.getSymbolicName();
            if (!name.matches("\\w[\\w.-]*")) {
                throw new LifeException("\"" + name + "\" is not a bundle's symbolic name");
            }
            if (zip.getEntry("plugin.xml") != null
                    && (manifest.getTypes() & BundleRevision.TYPE_FRAGMENT) == 0
                    && !headers.get(Constants.BUNDLE_SYMBOLICNAME).matches(".*singleton\\s*:=\\s*\"?true.*")) {
                throw new LifeException("its plugin.xml would be ignored, because its " + Constants.BUNDLE_SYMBOLICNAME
                        + " lacks \";singleton:=true\"");
            }
            String title = headers.getOrDefault(Constants.BUNDLE_NAME, name);
            return new BundleJar(path, title.startsWith("%") ? name : title, manifest);
        } catch (IOException | BundleException | IllegalArgumentException failure) {
            throw new LifeException("it is not a plug-in: " + LifeException.describe(failure), failure);
        }
    }

    public String name() {
        return manifest.getSymbolicName();
    }

    public String version() {
        return manifest.getVersion().toString();
    }
}
