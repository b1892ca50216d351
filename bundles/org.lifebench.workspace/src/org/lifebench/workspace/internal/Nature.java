package org.lifebench.workspace.internal;

import java.util.stream.Stream;
import org.eclipse.core.resources.ICommand;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IProjectNature;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Marks a pattern project, and gives it the builder. */
@NonNullByDefault({})
public final class Nature implements IProjectNature {
    private static final String BUILDER = "org.lifebench.workspace.builder";

    private IProject project;

    @Override
    public void configure() throws CoreException {
        ICommand builder = project.getDescription().newCommand();
        builder.setBuilderName(BUILDER);
        setBuilders(Stream.concat(otherBuilders(), Stream.of(builder)));
    }

    @Override
    public void deconfigure() throws CoreException {
        setBuilders(otherBuilders());
        Checker.forget(project);
    }

    private Stream<ICommand> otherBuilders() throws CoreException {
        return Stream.of(project.getDescription().getBuildSpec())
                .filter(it -> !it.getBuilderName().equals(BUILDER));
    }

    private void setBuilders(Stream<ICommand> builders) throws CoreException {
        IProjectDescription description = project.getDescription();
        description.setBuildSpec(builders.toArray(ICommand[]::new));
        project.setDescription(description, null);
    }

    @Override
    public IProject getProject() {
        return project;
    }

    @Override
    public void setProject(IProject owner) {
        project = owner;
    }
}
