package org.lifebench.scripting;

/** Where a script's words go. */
public interface Output {
    /** Text with its own line ends. */
    void print(String text);

    void printError(String text);

    /** A line that replaces the one before. */
    void status(String message);
}
