package org.lifebench.ui;

import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.ui.PlatformUI;
import org.lifebench.render.Theme;

/** The board's colours, which users change in the preferences. */
public enum BoardColour {
    DEAD("dead"),
    ALIVE("alive"),
    DYING("dying"),
    FADED("faded"),
    GRID("grid"),
    MAJOR_GRID("majorGrid"),
    OUTSIDE("outside"),
    WALL("wall"),
    JOIN("join"),
    SELECTION("selection");

    private final String id;

    BoardColour(String name) {
        this.id = "org.lifebench.ui." + name;
    }

    public static Theme theme() {
        return new Theme(DEAD.packed(), ALIVE.packed(), DYING.packed(), FADED.packed(), GRID.packed());
    }

    public static RGB unpack(int colour) {
        return new RGB(colour >> 16 & 0xff, colour >> 8 & 0xff, colour & 0xff);
    }

    public Color get() {
        return PlatformUI.getWorkbench()
                .getThemeManager()
                .getCurrentTheme()
                .getColorRegistry()
                .get(id);
    }

    private int packed() {
        Color colour = get();
        return colour.getRed() << 16 | colour.getGreen() << 8 | colour.getBlue();
    }
}
