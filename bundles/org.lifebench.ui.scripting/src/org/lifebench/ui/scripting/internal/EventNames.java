package org.lifebench.ui.scripting.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.jface.bindings.keys.KeyStroke;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;

/** Between SWT's keys and buttons and the words of Golly's events. */
final class EventNames {
    private static final Map<Integer, String> KEYS = keys();
    private static final List<String> BUTTONS = List.of("left", "middle", "right");

    private EventNames() {}

    private static Map<Integer, String> keys() {
        Map<Integer, String> keys = new HashMap<>(Map.of(
                (int) ' ',
                "space",
                SWT.HOME,
                "home",
                SWT.END,
                "end",
                SWT.PAGE_UP,
                "pageup",
                SWT.PAGE_DOWN,
                "pagedown",
                SWT.HELP,
                "help",
                SWT.INSERT,
                "insert",
                (int) SWT.DEL,
                "delete",
                (int) SWT.TAB,
                "tab",
                (int) SWT.CR,
                "return"));
        keys.putAll(
                Map.of(SWT.ARROW_LEFT, "left", SWT.ARROW_RIGHT, "right", SWT.ARROW_UP, "up", SWT.ARROW_DOWN, "down"));
        IntStream.rangeClosed(SWT.F1, SWT.F20).forEach(key -> keys.put(key, "f" + (key - SWT.F1 + 1)));
        return keys;
    }

    /** Nothing for a modifier, or a key that Golly has no name for. */
    static Optional<String> key(Event event) {
        int code = event.keyCode == SWT.BS ? SWT.DEL : event.keyCode == SWT.KEYPAD_CR ? SWT.CR : event.keyCode;
        int letter = isVisible(event.character) ? Character.toLowerCase(event.character) : code;
        return KEYS.containsKey(code)
                ? Optional.of(KEYS.get(code))
                : isVisible(letter) ? Optional.of(Character.toString(letter)) : Optional.empty();
    }

    private static boolean isVisible(int letter) {
        return letter >= '!' && letter <= '~';
    }

    static Optional<String> button(Event event) {
        return event.button <= BUTTONS.size() ? Optional.of(BUTTONS.get(event.button - 1)) : Optional.empty();
    }

    /** A Shift that only serves to type a sign is not told. */
    static String modifiers(Event event) {
        boolean shift = (event.stateMask & SWT.SHIFT) != 0
                && !(isVisible(event.character) && !Character.isLetter(event.character));
        String words = ((event.stateMask & SWT.ALT) != 0 ? "alt" : "")
                + ((event.stateMask & SWT.COMMAND) != 0 ? "cmd" : "")
                + ((event.stateMask & SWT.CTRL) != 0 ? "ctrl" : "")
                + (shift ? "shift" : "");
        return words.isEmpty() ? "none" : words;
    }

    static KeyStroke stroke(String key, String modifiers) {
        int code = KEYS.keySet().stream()
                .filter(it -> KEYS.get(it).equals(key))
                .findFirst()
                .orElse((int) Character.toUpperCase(key.charAt(0)));
        return KeyStroke.getInstance(
                (modifiers.contains("alt") ? SWT.ALT : 0)
                        | (modifiers.contains("cmd") ? SWT.MOD1 : 0)
                        | (modifiers.contains("ctrl") ? SWT.CTRL : 0)
                        | (modifiers.contains("shift") ? SWT.SHIFT : 0),
                code);
    }
}
