package org.lifebench.ui.board.internal.commands;

import org.lifebench.ui.CellCursor;
import org.lifebench.ui.settings.Setting;

/** The commands of the keyboard cursor. */
final class CursorCommands {
    private static final int JUMP = 10;

    private CursorCommands() {}

    static void addTo(CommandSet commands) {
        commands.add("cursor", it -> {
                    if (it.cursor().isOn()) {
                        it.leaveMode();
                        Setting.KEYBOARD_CURSOR.set(false);
                    } else {
                        it.cursor().switchOn();
                    }
                })
                .checkedWhen(it -> it.cursor().isOn());
        commands.withDirection("moveCursor", (it, step) -> it.cursor().move(step.x(), step.y()));
        commands.withDirection("jumpCursor", (it, step) -> it.cursor().move(JUMP * step.x(), JUMP * step.y()));
        commands.withDirection("paintCursor", (it, step) -> {
            it.cursor().toggleCell();
            it.cursor().move(step.x(), step.y());
        });
        commands.add("cursorHome", it -> it.cursor().moveToEnd(false));
        commands.add("cursorEnd", it -> it.cursor().moveToEnd(true));
        commands.add("toggleCell", it -> it.cursor().toggleCell());
        commands.add("useTool", it -> it.cursor().useTool());
        commands.add("adjust", it -> it.cursor().adjust());
        commands.add("cutBox", it -> it.cursor().startCut());
        commands.add("swapCorner", it -> it.cursor().swapCorner()).enabledWhen(it -> it.isIn(CellCursor.CUTTING));
    }
}
