package org.lifebench.scripting.internal.functions;

import java.util.Locale;
import java.util.Map;

/** Between events and the single characters of {@code getkey} and {@code dokey}, which scripts from before Golly 2.3 use. */
final class KeyNames {
    private static final Map<String, String> CHARACTERS = Map.of(
            "space", " ", "return", "\r", "tab", "\t", "delete", "\b", "left", "\034", "right", "\035", "up", "\036",
            "down", "\037");

    private KeyNames() {}

    /** Empty if the event is no key. */
    static String typed(String event) {
        String[] words = event.split(" ");
        if (words.length != 3 || !words[0].equals("key")) {
            return "";
        }
        return words[1].length() > 1
                ? CHARACTERS.getOrDefault(words[1], "")
                : words[2].contains("shift") ? words[1].toUpperCase(Locale.ROOT) : words[1];
    }

    static String eventFor(String typed) {
        String lower = typed.toLowerCase(Locale.ROOT);
        String name = CHARACTERS.keySet().stream()
                .filter(it -> CHARACTERS.get(it).equals(typed))
                .findFirst()
                .orElse(lower);
        return typed.isEmpty() ? "" : "key " + name + (lower.equals(typed) ? " none" : " shift");
    }
}
