package org.lifebench.ui.messages;

import org.eclipse.jface.action.LegacyActionTools;
import org.lifebench.core.LifeException;

/** Our messages are phrases, so that they can be joined. These make them fit to show. */
public final class Words {
    private Words() {}

    public static String capitalised(String phrase) {
        return phrase.isEmpty() ? "" : Character.toUpperCase(phrase.charAt(0)) + phrase.substring(1);
    }

    public static String sentence(String phrase) {
        return phrase.isEmpty() || phrase.endsWith(".") ? capitalised(phrase) : capitalised(phrase) + ".";
    }

    public static String sentence(Throwable failure) {
        return sentence(LifeException.describe(failure));
    }

    /** Safe to put in a label or among links. */
    public static String plain(String text) {
        return LegacyActionTools.escapeMnemonics(text).replace('<', '‹');
    }
}
