package org.lifebench.render;

/** The built-in looks of a board. Each has a background and two palettes for the cells. */
public enum Themes {
    NIGHT("Night", 0x11161e, 0x9ef0c8, 0xffb03b, 0x823282, 0x7cc4ff),
    PAPER("Paper", 0xfbfaf6, 0x1f2733, 0xd9480f, 0xf2c9a0, 0x1d5fd1),
    CHARCOAL("Charcoal", 0x303030, 0xffffff, 0xffd21f, 0xb3261e, 0x8cf58c),
    CGA("CGA", 0x0000aa, 0x55ffff, 0xff55ff, 0x7a2aaa, 0xffff55),
    AMBER("Amber", 0x1a1005, 0xffb000, 0xc9480f, 0x52220a, 0x41ff70),
    LCD("LCD", 0xb9c4a7, 0x1f2a1c, 0x55664a, 0x9aa888, 0x27357a),
    CONTRAST("High contrast", 0x000000, 0xffffff, 0xffff00, 0x0077ff, 0x00ff00);

    private static final double GRID_STRENGTH = 0.1;

    private final String label;
    private final int dead;
    private final int alive;
    private final int dying;
    private final int faded;
    private final int otherAlive;

    Themes(String label, int dead, int alive, int dying, int faded, int otherAlive) {
        this.label = label;
        this.dead = dead;
        this.alive = alive;
        this.dying = dying;
        this.faded = faded;
        this.otherAlive = otherAlive;
    }

    public String label() {
        return label;
    }

    public Theme theme(boolean otherPalette) {
        return new Theme(
                dead,
                otherPalette ? otherAlive : alive,
                dying,
                faded,
                Theme.mix(dead, Theme.inkOn(dead), GRID_STRENGTH));
    }
}
