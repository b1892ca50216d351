package org.lifebench.formats.internal.life;

/** Life 1.06, and Xlife lists of coordinates, which have comments but no signature. */
public final class Life106Reader extends LifeReader {
    public Life106Reader() {
        super("(?i)#Life\\s*1\\.06.*", "#[ARNCD](\\s.*)?", LifeParser::isPair);
    }
}
