package org.lifebench.ui.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.render.Themes;
import org.lifebench.render.Viewport;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.settings.Setting;

/** Each program's own way of working, in its own keys. */
@ExtendWith(CleanWorkbench.class)
class SchemesTest {
    private static final String GLIDER = "bo$2bo$3o!";

    @TempDir
    Path folder;

    private BoardSession open(String scheme, String rule, String cells) throws Exception {
        Ui.useScheme(scheme);
        return Ui.open(Files.writeString(
                folder.resolve("board.rle"), "#CXRLE Pos=0,0\nx = 0, y = 0, rule = " + rule + "\n" + cells));
    }

    @Test
    void ftl() throws Exception {
        BoardSession session = open("ftl", "B3/S23:P200,200", "!");
        Ui.awaitText("Cursor x 100   y 100");
        Ui.strike("2 l");
        Ui.chooseFile(
                "Load Buffer 2",
                Files.write(folder.resolve("GLIDER.BOX"), new byte[] {3, 0, 3, 0, 0b0100_0111, (byte) 0x80}));
        Ui.awaitText("3 × 3");
        Ui.strike("p");
        Ui.awaitCells(session, GLIDER, 0, 0);

        Ui.strike("k");
        Ui.dialog("Stop Conditions");
        Ui.strike("1 2 Return");
        Ui.focusedBoard();
        Ui.awaitText("Limit 12");
        Ui.strike("d g");
        Ui.awaitText("Stopped at the breakpoint, generation 12.");
        Ui.awaitCells(session, GLIDER, 3, 3);
        Ui.awaitText("x 100   y 100\nGeneration 0");
        Ui.strike("d");

        Ui.strike("Left Left Down");
        Ui.awaitText("Cursor x 98   y 101");
        Ui.strike("a");
        Ui.awaitCells(session, GLIDER, 5, 2);

        // A box with a blank column on its left, made from its right-hand end.
        Ui.strike("Tab Left Down c Down Down slash Left Left Left");
        Ui.awaitText("Selection 4 × 3");
        Ui.strike("Return");
        Ui.awaitText("Cursor x 107   y 102");
        Ui.strike("m Right Return s");
        Path saved = folder.resolve("turned.box");
        Ui.chooseFile("Save Buffer 2", saved);
        Ui.await("the box", () -> Files.exists(saved));
        // Rows 000, 100, 101, 110.
        assertArrayEquals(new byte[] {3, 0, 4, 0, 0b0001_0010, (byte) 0b1110_0000}, Files.readAllBytes(saved));

        Ui.strike("z Home Prior shift+Right shift+Right space");
        Ui.awaitCells(session, "3o!", -100, -8);
        Ui.strike("t");
        Ui.awaitCells(session, "o$o$o!", -99, -9);
        Ui.strike("End b plus");
        Ui.awaitText("Cursor x 199   y 92");
        Ui.await("another look", () -> Setting.THEME.is(Themes.PAPER) && Setting.OTHER_PALETTE.isOn());
    }

    @Test
    void golly() throws Exception {
        BoardSession session = open("golly", "B3/S23", GLIDER);
        Ui.strike("space space space space space BackSpace");
        Ui.awaitCells(session, GLIDER, 1, 1);
        Ui.strike("a x alt+Right");
        Ui.awaitCells(session, "bo$o$3o!", 2, 1);
        Ui.strike("greater");
        Ui.awaitCells(session, "2o$obo$o!", 2, 1);
        Ui.strike("z z z");
        Ui.awaitCells(session, GLIDER, 1, 1);
        Ui.await(
                "the selection to return",
                () -> session.selection().bounds().equals(Optional.of(Bounds.of(1, 1, 3, 3))));

        Ui.strike("ctrl+x");
        Ui.awaitText("Population 0");
        Ui.mouse(SWT.MouseMove, 0, Ui.at(session, 6, 6));
        Ui.strike("v period period period period shift+m");
        Ui.awaitText("Paste: Copy, phase +4");
        Ui.click(session, 6, 6);
        Ui.awaitCells(session, GLIDER, 6, 6);
        Ui.strike("shift+m Return");
        Ui.awaitText("Population 0");
        Ui.strike("Escape F8 space shift+Down Down space F8 space");
        Ui.awaitText("Generation 5");
    }

    @Test
    void lifeAsABit() throws Exception {
        BoardSession session = open("bit", "B3/S23", GLIDER);
        Ui.strike("space");
        Ui.await("a run", () -> session.board().generation().intValue() > 2);
        Ui.strike("p");
        Ui.await("a pause", () -> !session.frame().isRunning());
        Ui.strike("BackSpace 4");
        Ui.awaitCells(session, GLIDER, 0, 0);
        Ui.drag(1, Ui.at(session, 0, 0), Ui.at(session, 2, 2));
        Ui.strike("2 e");
        Ui.click(session, 6, 1);
        Ui.awaitCells(session, "bo4bo$2bo2bo$3o2b3o!", 0, 0);
        Ui.strike("Delete 1 g");
        Ui.drag(3, Ui.at(session, 5, 2), Ui.at(session, 7, 2));
        Ui.awaitCells(session, "bo$o!", 5, 0);
        assertFalse(Ui.call(session::showsGrid));
    }

    @Test
    void classPad() throws Exception {
        BoardSession session = open("classpad", "B3/S23", GLIDER);
        Ui.strike("minus minus plus");
        Ui.awaitText("Scale 1:8");
        Ui.strike("Return");
        Ui.await("a run", () -> session.board().generation().intValue() > 2);
        Ui.strike("Return");
        Ui.await("a pause", () -> !session.frame().isRunning());
        Board paused = Ui.call(session::board);
        Ui.strike("space space");
        Ui.awaitText("Generation " + paused.generation().add(BigInteger.TWO));
        Ui.strike("BackSpace BackSpace");
        Ui.await("the same board", () -> session.board().equals(paused));
    }

    @Test
    void scratch() throws Exception {
        BoardSession session = open("scratch", "B3/S23", GLIDER);
        Ui.strike("4");
        Ui.awaitText("Rule B3/S23:H40,30");
        Ui.strike("Right Right Right Right");
        Ui.awaitCells(session, GLIDER, 1, 1);
        Ui.strike("s");
        Ui.await("a run", () -> session.board().generation().intValue() > 6);
        Ui.strike("p p d r");
        Ui.awaitCells(session, GLIDER, 1, 1);
        Ui.strike("e");
        Ui.click(session, 2, 1);
        Ui.awaitText("Population 4");
        int width = Ui.call(session::viewport).width();
        Ui.strike("space");
        Ui.await("the whole window", () -> session.viewport().width() > width);
        Ui.focusedBoard();
        Ui.strike("space");
        Ui.await("the views again", () -> session.viewport().width() == width);
        Ui.focusedBoard();
        Ui.strike("c");
        Ui.awaitText("Population 0");
        Ui.awaitText("Generation 0");
        Viewport before = Ui.call(session::viewport);
        Ui.useScheme("golly");
        Ui.strike("Right");
        Ui.await("the arrows to pan again", () -> session.viewport().centreX().compareTo(before.centreX()) > 0);
    }

    @Test
    void scratchsMenuKeysWorkOnTheWelcomePage() throws Exception {
        open("scratch", "B3/S23", GLIDER);
        for (Map.Entry<String, String> key :
                Map.of("d", "Untitled", "s", "Soup").entrySet()) {
            Ui.focusedBoard();
            Ui.strike("m");
            Ui.awaitText("Welcome to Lifebench");
            Ui.strike(key.getKey());
            Ui.await(
                    key.getValue(), () -> Ui.page().getActiveEditor().getTitle().startsWith(key.getValue()));
        }
    }
}
