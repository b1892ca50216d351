package org.lifebench.boards;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lifebench.testkit.Installation;

class TextLinkTest {
    /** A text editor on the file. */
    private final class Editor implements BoardText {
        private volatile Version version = new Version(Workspace.BLINKER, 0, true);

        Editor() {
            board.text().textIs(this, version);
        }

        synchronized void set(String text, boolean saved) {
            version = new Version(text, version.stamp() + 1, saved);
            board.text().textIs(this, version);
        }

        @Override
        public synchronized void replace(long stamp, String text) {
            if (stamp == version.stamp()) {
                set(text, false);
            }
        }

        @Override
        public synchronized void revert(long stamp) {
            if (stamp == version.stamp()) {
                set(assertDoesNotThrow(() -> Files.readString(file)), true);
            }
        }

        void await(String cells, boolean saved) throws Exception {
            Workspace.await(cells, () -> version.text().endsWith("\n" + cells + "\n") && version.saved() == saved);
        }
    }

    private BoardView view;
    private OpenBoard board;
    private Editor editor;

    @TempDir
    Path folder;

    private Workspace workspace;
    private Path file;

    @BeforeEach
    void start() throws Exception {
        workspace = new Workspace(folder, new Installation());
        file = workspace.write("a.rle", Workspace.BLINKER);
        view = workspace.open(file);
        board = view.board();
        editor = new Editor();
    }

    @AfterEach
    void exit() throws IOException {
        workspace.close();
    }

    private void awaitBoard(String cells, boolean dirty) throws Exception {
        Workspace.await(
                cells,
                () -> workspace.cells(board).equals(cells) && board.simulation().isDirty() == dirty);
    }

    @Test
    void eachFollowsTheOtherAndUndoCleansBoth() throws Exception {
        editor.set("x = 5, y = 1\n5o!\n", false);
        awaitBoard("5o!", true);
        Workspace.draw(board, 5, 0);
        editor.await("6o!", false);
        board.simulation().undo();
        board.simulation().undo();
        editor.await("3o!", true);
    }

    @Test
    void changesGivenUpOnTheBoardLeaveTheText() throws Exception {
        Workspace.draw(board, 3, 0);
        editor.await("4o!", false);
        view.close();
        editor.await("3o!", true);
    }

    @Test
    void changesGivenUpInTheTextLeaveTheBoardButCanBeUndone() throws Exception {
        Workspace.draw(board, 3, 0);
        editor.await("4o!", false);
        board.text().textClosed(true);
        awaitBoard("3o!", false);
        board.simulation().undo();
        awaitBoard("4o!", true);
    }

    @Test
    void textThatDoesNotReadIsNeverRewrittenAndItsLossSparesTheBoard() throws Exception {
        editor.set("x = 3, y = 1, rule = B3/\n3o?", false);
        workspace.awaitNotice("out of step");
        workspace.notices.clear();
        Workspace.draw(board, 3, 0);
        workspace.awaitNotice("out of step");
        assertTrue(editor.version.text().endsWith("3o?"));

        board.text().textClosed(true);
        assertEquals("4o!", workspace.cells(workspace.restart().getFirst()));
    }

    @Test
    void anEditRightAfterTheTextIsSavedIsNotAtOddsWithTheFile() throws Exception {
        editor.set("x = 5, y = 1\n5o!\n", false);
        awaitBoard("5o!", true);
        Workspace.draw(board, 5, 0);
        editor.await("6o!", false);
        FileTime before = Files.getLastModifiedTime(file);
        Files.writeString(file, editor.version.text());
        Files.setLastModifiedTime(file, FileTime.fromMillis(before.toMillis() + 2000));
        editor.set(editor.version.text(), true);
        Workspace.draw(board, 6, 0);
        editor.await("7o!", false);
        assertFalse(board.file().current().orElseThrow().hasChangedOnDisk());
        assertTrue(board.simulation().isDirty());
        assertEquals(List.of(), workspace.notices);
    }
}
