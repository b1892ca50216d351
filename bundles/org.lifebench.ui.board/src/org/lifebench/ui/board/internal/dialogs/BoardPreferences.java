package org.lifebench.ui.board.internal.dialogs;

import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.preference.BooleanFieldEditor;
import org.eclipse.jface.preference.ComboFieldEditor;
import org.eclipse.jface.preference.FieldEditorPreferencePage;
import org.eclipse.jface.preference.IntegerFieldEditor;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;
import org.lifebench.render.Themes;
import org.lifebench.ui.settings.Setting;

/** The preference page for the looks of boards, and their history. */
public final class BoardPreferences extends FieldEditorPreferencePage implements IWorkbenchPreferencePage {
    public BoardPreferences() {
        super(GRID);
        setPreferenceStore(Setting.store());
    }

    @Override
    public void init(@Nullable IWorkbench workbench) {}

    @Override
    protected void createFieldEditors() {
        choice(
                Setting.THEME,
                "&Theme:",
                Stream.concat(
                                Stream.of(Themes.values()).map(theme -> new String[] {theme.label(), theme.name()}),
                                Stream.<String[]>of(
                                        new String[] {"Custom (see Colors and Fonts)", Setting.CUSTOM_THEME}))
                        .toArray(String[][]::new));
        choice(Setting.GRID, "&Grid lines:", new String[][] {
            {"Always", Setting.Grid.ALWAYS.name()},
            {"When stopped", Setting.Grid.WHEN_STOPPED.name()},
            {"Never", Setting.Grid.NEVER.name()}
        });
        tick(Setting.OTHER_PALETTE, "Use the theme's &second palette");
        tick(Setting.ROUND_CELLS, "&Round cells");
        tick(Setting.ICONS, "Show a rule's &icons");
        tick(Setting.AGES, "Colour live cells by a&ge");
        tick(Setting.TRAILS, "&Leave trails where cells have died");
        tick(Setting.FROM_CORNER, "&Count a bounded board's cells from its corner");
        tick(Setting.KEYBOARD_CURSOR, "Show the &keyboard cursor");
        IntegerFieldEditor history = new IntegerFieldEditor(
                Setting.HISTORY_MEGABYTES.key(), "&History for each new board (MB):", getFieldEditorParent());
        history.setValidRange(1, 1_000_000);
        addField(history);
    }

    private void choice(Setting setting, String label, String[][] labelsAndValues) {
        addField(new ComboFieldEditor(setting.key(), label, labelsAndValues, getFieldEditorParent()));
    }

    private void tick(Setting setting, String label) {
        addField(new BooleanFieldEditor(setting.key(), label, getFieldEditorParent()));
    }
}
