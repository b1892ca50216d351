package org.lifebench.ui.tests;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.file.PathUtils;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.lifebench.core.spi.Progress;
import org.lifebench.library.index.Library;
import org.lifebench.library.index.Shelf;
import org.lifebench.ui.catalog.Contexts;
import org.lifebench.workspace.Projects;

/**
 * Times the Collection table on the folder in {@code LIFEBENCH_FILE}, beside a running board. {@code LIFEBENCH_COPIES} makes a project
 * of so many copies of it.
 */
@ExtendWith(CleanWorkbench.class)
class CollectionBenchmark {
    private static final String VIEW = "org.lifebench.ui.library.collection";

    @Test
    void timeTheTable(@TempDir Path scratch) throws Exception {
        IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject("Collection");
        project.create(null);
        int copies = Integer.parseInt(System.getenv().getOrDefault("LIFEBENCH_COPIES", "1"));
        for (int copy = 0; copy < copies; copy++) {
            PathUtils.copyDirectory(
                    Path.of(System.getenv("LIFEBENCH_FILE")),
                    project.getLocation().toPath().resolve("copy" + copy));
        }
        Ui.open(Files.writeString(scratch.resolve("gun.rle"), "b2o$2o$bo!"))
                .simulation()
                .start();

        long start = System.nanoTime();
        project.open(null);
        Projects.setUp(project, "Life");
        Ui.showView(VIEW);
        Table table = (Table) Ui.call(() -> Ui.control("Collection", Table.class));
        long usable = 0;
        long longestWait = 0;
        for (boolean complete = false; !complete; Thread.sleep(50)) {
            long asked = System.nanoTime();
            int rows = Ui.call(table::getItemCount);
            longestWait = Math.max(longestWait, System.nanoTime() - asked);
            usable = usable == 0 && rows > 0 ? System.nanoTime() - start : usable;
            complete = rows > 0
                    && Ui.call(() -> Ui.texts(Ui.window()).stream().anyMatch(it -> it.matches("[\\d,]+ patterns\\.")));
        }
        System.out.printf(
                "The table of %d files is usable in %.1f s and complete in %.1f s; the window's longest wait was %.2f s%n",
                Ui.call(table::getItemCount), usable / 1e9, (System.nanoTime() - start) / 1e9, longestWait / 1e9);

        Path kept = Platform.getStateLocation(Platform.getBundle("org.lifebench.ui.library"))
                .toPath()
                .resolve("index.json");
        Thread.sleep(5000);
        start = System.nanoTime();
        Library next = new Library(List.of(), Contexts.quiet(), Optional.of(kept), () -> {});
        assertFalse(next.update(List.of(Shelf.of(project.getLocation().toPath())), Progress.NONE));
        System.out.printf(
                "The table of %d files comes from the kept index in %.1f s%n",
                next.index().entries().size(), (System.nanoTime() - start) / 1e9);
    }
}
