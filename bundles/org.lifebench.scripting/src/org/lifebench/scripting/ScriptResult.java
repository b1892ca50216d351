package org.lifebench.scripting;

/**
 * How a script ended.
 *
 * @param message what it said as it exited, or its error. That starts with the file and line, and each further line is a caller.
 */
public record ScriptResult(Ending ending, String message) {
    public enum Ending {
        FINISHED,
        STOPPED,
        FAILED
    }
}
