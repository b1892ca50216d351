package org.lifebench.ui.settings;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The files that were last opened or saved as boards, the latest first. */
public final class RecentFiles {
    private static final int MOST = 12;

    private RecentFiles() {}

    /** Those that are still there. */
    public static List<Path> list() {
        return Setting.RECENT_FILES
                .text()
                .lines()
                .map(Path::of)
                .filter(Files::exists)
                .toList();
    }

    public static void add(Path file) {
        Setting.RECENT_FILES.putFirst(file.toString(), MOST);
    }
}
