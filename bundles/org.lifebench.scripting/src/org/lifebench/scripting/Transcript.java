package org.lifebench.scripting;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The latest output of scripts, for a console. Any thread may use it. */
public final class Transcript {
    private static final int MOST_LINES = 2000;
    private static final int LONGEST_LINE = 2000;

    public enum Kind {
        OUTPUT,
        ERROR,
        REMARK
    }

    public record Line(Kind kind, String text) {}

    private final Deque<Line> lines = new ArrayDeque<>();
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private boolean midLine;

    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    public void removeListener(Runnable listener) {
        listeners.remove(listener);
    }

    /** It goes on from a line of the same kind that has no end yet. A very long line is broken. */
    public synchronized void add(Kind kind, String text) {
        if (text.isEmpty()) {
            return;
        }
        String whole =
                midLine && lines.getLast().kind() == kind ? lines.removeLast().text() + text : text;
        whole.lines().forEach(line -> {
            for (int at = 0; at == 0 || at < line.length(); at += LONGEST_LINE) {
                lines.add(new Line(kind, line.substring(at, Math.min(at + LONGEST_LINE, line.length()))));
                if (lines.size() > MOST_LINES) {
                    lines.remove();
                }
            }
        });
        midLine = !text.endsWith("\n");
        listeners.forEach(Runnable::run);
    }

    public synchronized List<Line> lines() {
        return List.copyOf(lines);
    }

    public synchronized void clear() {
        lines.clear();
        midLine = false;
        listeners.forEach(Runnable::run);
    }
}
