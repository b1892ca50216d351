package org.lifebench.formats.internal.life;

/** Life 1.05, its forerunners, and Xlife pictures, which have {@code #P} lines but no signature. */
public final class Life105Reader extends LifeReader {
    public Life105Reader() {
        super("(?i)#Life\\s*1\\.0[^6].*", "#[PRNCD](\\s.*)?", LifeParser::isPicture);
    }
}
