package org.lifebench.core;

/** A fault at one character of a rule's text. */
public final class RuleException extends LifeException {
    private static final int LONGEST_QUOTE = 120;

    private final String reason;
    private final int offset;

    /** @param offset the index in {@code text} of the offending character, or its length if something is missing */
    public RuleException(String text, int offset, String reason) {
        super("rule \"" + shorten(text) + "\", character " + (offset + 1) + ": " + reason);
        this.reason = reason;
        this.offset = offset;
    }

    private static String shorten(String text) {
        return text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "...";
    }

    public String reason() {
        return reason;
    }

    public int offset() {
        return offset;
    }

    /** The same fault, seen from a longer text in which the faulty one starts at {@code start}. */
    public RuleException within(String text, int start) {
        return new RuleException(text, start + offset, reason).causedBy(this);
    }

    public RuleException causedBy(Throwable cause) {
        initCause(cause);
        return this;
    }
}
