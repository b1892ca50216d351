package org.lifebench.workspace.internal;

import java.util.Map;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.ISchedulingRule;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Hands a changed project to the {@link Checker}. Checking here would hold up every save until it was done. */
@NonNullByDefault({})
public final class Builder extends IncrementalProjectBuilder {
    @Override
    protected IProject[] build(int kind, Map<String, String> arguments, IProgressMonitor monitor) {
        Checker.INSTANCE.request(getProject());
        return new IProject[0];
    }

    @Override
    protected void clean(IProgressMonitor monitor) throws CoreException {
        Checker.forget(getProject());
    }

    @Override
    public ISchedulingRule getRule(int kind, Map<String, String> arguments) {
        return null;
    }
}
