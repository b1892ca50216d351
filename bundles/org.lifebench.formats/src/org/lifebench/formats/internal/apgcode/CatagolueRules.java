package org.lifebench.formats.internal.apgcode;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The rules in Catagolue's addresses, which are all in small letters and have no slashes or commas. */
final class CatagolueRules {
    private static final Pattern GENERATIONS = Pattern.compile("g(\\d++)b([-0-9ac-rt-z]*+)s([-0-9a-gi-uw-z]*+)([hv]?)");
    private static final Pattern LARGER_THAN_LIFE =
            Pattern.compile("(?:g(\\d++))?r(\\d++)b(\\d++)t(\\d++)s(\\d++)t(\\d++)");

    private CatagolueRules() {}

    /** @param path what follows the apgcode. One of any other form is left for the rule families to read or refuse. */
    static String usualSpelling(String path) {
        String text = path.replaceFirst("[/.,;:!]++$", "");
        Matcher generations = GENERATIONS.matcher(text);
        if (generations.matches()) {
            return generations.replaceFirst("$3/$2/$1$4");
        }
        Matcher larger = LARGER_THAN_LIFE.matcher(text);
        return larger.matches()
                ? larger.replaceFirst(
                        "R$2,C" + Objects.requireNonNullElse(larger.group(1), "0") + ",M1,S$5..$6,B$3..$4,NM")
                : text;
    }
}
