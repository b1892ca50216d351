package org.lifebench.boards;

/** A board's file as an editor holds it, in text that may not be saved yet. Any thread may call it, and no call waits. */
public interface BoardText {
    /** @param stamp differs for each change of the text */
    record Version(String text, long stamp, boolean saved) {}

    /** Replaces the text, unless it has changed since that stamp. That is a change like any other. */
    void replace(long stamp, String text);

    /** Reads the file again, unless the text has changed since that stamp. */
    void revert(long stamp);
}
