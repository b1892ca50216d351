package org.lifebench.scripting;

/** No keyboard and no mouse, and a clipboard that only the script sees. */
public final class NoInput implements Input {
    /** A script that works, and only looks for a key now and then, seldom asks so often. */
    private static final int WAITING = 100_000;

    private final Output output;
    private long asked;
    private String clipboard = "";

    public NoInput(Output output) {
        this.output = output;
    }

    @Override
    public String nextEvent() {
        if (++asked == WAITING) {
            output.printError("The script keeps asking for a key or a click. Without a window none will come.\n");
        }
        return "";
    }

    @Override
    public String clipboard() {
        return clipboard;
    }

    @Override
    public void setClipboard(String text) {
        clipboard = text;
    }
}
