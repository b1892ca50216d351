package org.lifebench.ui.board.internal.dialogs;

import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.preference.BooleanFieldEditor;
import org.eclipse.jface.preference.ComboFieldEditor;
import org.eclipse.jface.preference.FieldEditorPreferencePage;
import org.eclipse.jface.preference.IntegerFieldEditor;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;
import org.lifebench.core.Counts;
import org.lifebench.render.Themes;
import org.lifebench.simulation.Speed;
import org.lifebench.ui.board.internal.WorkbenchHost;
import org.lifebench.ui.settings.Setting;

/** The preference page for the looks of boards, their step and their memory. */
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
        tick(Setting.SOLID, "Draw s&olid when far out, without shades for density");
        tick(Setting.SCROLL_BARS, "Show scroll &bars");
        tick(Setting.AGES, "Colour live cells by a&ge");
        tick(Setting.TRAILS, "&Leave trails where cells have died");
        tick(Setting.FROM_CORNER, "&Count a bounded board's cells from its corner");
        tick(Setting.KEYBOARD_CURSOR, "Show the &keyboard cursor");
        number(Setting.STEP_BASE, "Base of the ste&p for each new board:", 2, Speed.GREATEST_BASE);
        number(Setting.HISTORY_MEGABYTES, "&History for each new board (MB):", 1, 1_000_000);
        long most = WorkbenchHost.mostMegabytes();
        number(
                Setting.MEMORY_MEGABYTES,
                "&Memory for all boards (MB; 0 for the most, " + Counts.format(most) + "):",
                0,
                (int) most);
    }

    private void number(Setting setting, String label, int least, int most) {
        IntegerFieldEditor field = new IntegerFieldEditor(setting.key(), label, getFieldEditorParent());
        field.setValidRange(least, most);
        addField(field);
    }

    private void choice(Setting setting, String label, String[][] labelsAndValues) {
        addField(new ComboFieldEditor(setting.key(), label, labelsAndValues, getFieldEditorParent()));
    }

    private void tick(Setting setting, String label) {
        addField(new BooleanFieldEditor(setting.key(), label, getFieldEditorParent()));
    }
}
