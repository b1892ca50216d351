package org.lifebench.ui.board.internal;

import java.io.File;
import java.math.BigInteger;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.ide.FileStoreEditorInput;
import org.eclipse.ui.part.FileEditorInput;

/**
 * A board's file as it was last read or written.
 *
 * @param format the id of its format
 * @param modified its time then, which tells whether another program has changed it since
 * @param generation that of the pattern in it
 */
public record BoardFile(Path path, String format, long modified, BigInteger generation) {
    static BoardFile now(Path path, String format, BigInteger generation) {
        return new BoardFile(path, format, path.toFile().lastModified(), generation);
    }

    public static Optional<Path> pathOf(IEditorInput input) {
        URI uri = input instanceof IURIEditorInput located ? located.getURI() : null;
        return uri != null && "file".equals(uri.getScheme())
                ? Optional.of(Path.of(new File(uri.getSchemeSpecificPart()).getPath()))
                : Optional.empty();
    }

    public static IEditorInput inputFor(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        Optional<IFile> resource = resources(absolute).stream().findFirst();
        return resource.isPresent()
                ? new FileEditorInput(resource.get())
                : new FileStoreEditorInput(EFS.getLocalFileSystem().fromLocalFile(absolute.toFile()));
    }

    /** The files of open projects that are at this place. */
    static List<IFile> resources(Path file) {
        return Stream.of(ResourcesPlugin.getWorkspace()
                        .getRoot()
                        .findFilesForLocationURI(file.toFile().toURI()))
                .filter(resource -> resource.getProject().isOpen())
                .toList();
    }

    boolean hasChangedOnDisk() {
        return Files.exists(path) && path.toFile().lastModified() != modified;
    }
}
