package org.lifebench.core;

/**
 * A file that a rule was read from.
 *
 * @param fileName as a rule folder would have it, such as {@code WireWorld.rule}
 */
public record RuleSource(String fileName, String text) {
    public RuleSource {
        if (!isFileName(fileName)) {
            throw new IllegalArgumentException("\"" + fileName + "\" is not the name of a rule file");
        }
    }

    /** Names come from pattern files and archives, so they must not be able to spell a path on any system. */
    public static boolean isFileName(String name) {
        return name.matches("[^./\\\\:\\p{Cntrl}][^/\\\\:\\p{Cntrl}]*");
    }
}
