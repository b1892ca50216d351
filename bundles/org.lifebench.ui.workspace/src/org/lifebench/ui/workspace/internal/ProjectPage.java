package org.lifebench.ui.workspace.internal;

import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.dialogs.PropertyPage;
import org.lifebench.core.LifeException;
import org.lifebench.core.files.Project;
import org.lifebench.ui.messages.Words;
import org.lifebench.ui.parts.Forms;
import org.lifebench.workspace.Projects;

/** A project's properties: its default rule. Applying them makes any project a pattern project. */
@NonNullByDefault({})
public final class ProjectPage extends PropertyPage {
    private RuleInput rule;

    private IProject project() {
        return Adapters.adapt(getElement(), IProject.class);
    }

    @Override
    protected Control createContents(Composite parent) {
        noDefaultAndApplyButton();
        Composite page = Forms.row(parent, 1);
        rule = new RuleInput(Forms.row(page, 2), "Default &rule:", "", () -> {
            setErrorMessage(null);
            rule.fault().ifPresent(this::setErrorMessage);
            setValid(rule.fault().isEmpty());
        });
        Forms.status(
                page,
                "It is for new patterns, and for files that state no rule, and is kept in " + Project.SETTINGS
                        + ". Rule files go at the project's top or in its rules folder. Applying this page also has the project's patterns checked.");
        try {
            rule.setText(Projects.settingsOf(project()).defaultRule());
        } catch (LifeException damaged) {
            setErrorMessage(Words.sentence(damaged));
        }
        return page;
    }

    @Override
    public boolean performOk() {
        try {
            Projects.setUp(project(), rule.text());
            return true;
        } catch (CoreException | LifeException failure) {
            setErrorMessage(Words.sentence(failure));
            return false;
        }
    }
}
