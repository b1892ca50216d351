package org.lifebench.core.files;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Looks through folders. */
public final class PatternFolders {
    private static final Set<String> VERSION_CONTROL = Set.of(".git", ".hg", ".svn", ".bzr", ".jj", "_darcs", "CVS");

    private PatternFolders() {}

    /** Whether a file or folder of this name is a version-control system's own, which nothing here may look into. */
    public static boolean isVersionControl(String name) {
        return VERSION_CONTROL.contains(name);
    }

    /**
     * The files with wanted names at or below a path, in order, but for hidden and version-control folders. What cannot be looked into is
     * listed too, so that reading it gives the reason.
     */
    public static List<Path> list(Path top, Predicate<String> wanted) {
        List<Path> found = new ArrayList<>();
        try {
            Files.walkFileTree(
                    top, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new Lister(top, wanted, found));
        } catch (IOException failure) {
            found.add(top);
        }
        Collections.sort(found);
        return found;
    }

    @NonNullByDefault({})
    private static final class Lister extends SimpleFileVisitor<Path> {
        private final Path top;
        private final Predicate<String> wanted;
        private final List<Path> found;

        Lister(Path top, Predicate<String> wanted, List<Path> found) {
            this.top = top;
            this.wanted = wanted;
            this.found = found;
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes facts) {
            String name = String.valueOf(folder.getFileName());
            return !folder.equals(top) && (name.startsWith(".") || isVersionControl(name))
                    ? FileVisitResult.SKIP_SUBTREE
                    : FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes facts) {
            if (facts.isRegularFile() && wanted.test(file.getFileName().toString())) {
                found.add(file);
            }
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) {
            if (!(failure instanceof FileSystemLoopException)) {
                found.add(file);
            }
            return FileVisitResult.CONTINUE;
        }
    }
}
