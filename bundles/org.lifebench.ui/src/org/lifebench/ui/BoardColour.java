package org.lifebench.ui;

import java.util.stream.Stream;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.ui.PlatformUI;
import org.lifebench.render.Theme;
import org.lifebench.render.Themes;
import org.lifebench.ui.settings.Setting;

/** The board's colours, in the theme that the user has chosen. */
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
    SELECTION("selection"),
    GHOST("ghost"),
    CURSOR("cursor"),
    CUT_BOX("cutBox");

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

    public static int pack(RGB colour) {
        return colour.red << 16 | colour.green << 8 | colour.blue;
    }

    public Color get() {
        return new Color(unpack(packed()));
    }

    /** As 0xRRGGBB. */
    public int packed() {
        return Stream.of(Themes.values())
                .filter(Setting.THEME::is)
                .findFirst()
                .map(chosen -> in(chosen.theme(Setting.OTHER_PALETTE.isOn())))
                .orElseGet(this::custom);
    }

    private int in(Theme theme) {
        int ink = Theme.inkOn(theme.dead());
        boolean dark = ink != 0;
        return switch (this) {
            case DEAD -> theme.dead();
            case ALIVE -> theme.alive();
            case DYING -> theme.dying();
            case FADED -> theme.faded();
            case GRID -> theme.grid();
            case MAJOR_GRID -> Theme.mix(theme.dead(), ink, 0.2);
            case OUTSIDE -> Theme.mix(theme.dead(), 0x808080, 0.4);
            case WALL -> Theme.mix(theme.dead(), ink, 0.8);
            case JOIN -> dark ? 0x60a5fa : 0x1d4ed8;
            case SELECTION -> dark ? 0xfacc15 : 0x0b7bd6;
            case GHOST -> dark ? 0xff7ad9 : 0xc2189b;
            case CURSOR -> dark ? 0xffee33 : 0xe8590c;
            case CUT_BOX -> dark ? 0xff4d4d : 0xd40000;
        };
    }

    private int custom() {
        BoardColour used = this == ALIVE && Setting.OTHER_PALETTE.isOn() ? JOIN : this;
        return pack(PlatformUI.getWorkbench()
                .getThemeManager()
                .getCurrentTheme()
                .getColorRegistry()
                .getRGB(used.id));
    }
}
