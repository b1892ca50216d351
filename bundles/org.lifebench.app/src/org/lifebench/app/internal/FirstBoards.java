package org.lifebench.app.internal;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.lifebench.core.spi.PatternFiles;
import org.lifebench.ui.board.Boards;

/** What is open after a start: the files on the command line, or else what was open before, or else a pattern to try. */
final class FirstBoards {
    private static final String STARTER = """
            #N Gosper glider gun
            #O Bill Gosper, 1970
            #C It sends out a glider every 30 generations, for ever.
            #C Enter runs and stops it, Space takes one generation, and the mouse draws.
            x = 36, y = 9, rule = B3/S23
            24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!
            """;

    private FirstBoards() {}

    static void open(IWorkbenchPage page, List<String> files) throws PartInitException {
        for (String file : files) {
            Boards.open(page, Path.of(file));
        }
        if (page.getEditorReferences().length == 0) {
            Boards.openUntitled(
                    page,
                    "Gosper glider gun",
                    context -> new PatternFiles(context).read(STARTER).document());
        }
    }
}
