package org.lifebench.ui.scripting.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.preference.DirectoryFieldEditor;
import org.eclipse.jface.preference.FieldEditorPreferencePage;
import org.eclipse.jface.preference.FileFieldEditor;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;
import org.lifebench.ui.settings.Setting;

/** The preference page for where Golly and Python are. */
@NonNullByDefault({})
public final class ScriptPreferences extends FieldEditorPreferencePage implements IWorkbenchPreferencePage {
    public ScriptPreferences() {
        super(GRID);
        setPreferenceStore(Setting.store());
        setDescription("Scripts load gplus and glife from Golly's folder. Leave a field empty to have it found.");
    }

    @Override
    public void init(IWorkbench workbench) {}

    @Override
    protected void createFieldEditors() {
        addField(new DirectoryFieldEditor(Setting.GOLLY_FOLDER.key(), "&Golly's folder:", getFieldEditorParent()));
        addField(new FileFieldEditor(Setting.PYTHON.key(), "&Python interpreter:", getFieldEditorParent()));
    }
}
