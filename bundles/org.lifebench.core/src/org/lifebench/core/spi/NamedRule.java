package org.lifebench.core.spi;

/** A name, and the text of the rule that it stands for. */
public record NamedRule(String name, String rule) {
    /** Whether the user's text is this name, but for case and spaces. */
    public boolean isCalled(String text) {
        return name.replace(" ", "").equalsIgnoreCase(text.replace(" ", ""));
    }
}
