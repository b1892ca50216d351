package org.lifebench.app.internal;

import java.io.IOException;
import java.util.Optional;
import org.eclipse.core.runtime.Platform;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.osgi.service.datalocation.Location;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;

/** Runs the workbench on a workspace that no other process has open. */
@NonNullByDefault({})
public final class Application implements IApplication {
    private static final Integer EXIT_FAILED = 1;

    @Override
    public Object start(IApplicationContext context) {
        Display.setAppName("Lifebench");
        Display display = PlatformUI.createDisplay();
        try {
            Optional<String> obstacle = lockWorkspace(Platform.getInstanceLocation());
            if (obstacle.isPresent()) {
                System.err.println("lifebench: " + obstacle.get());
                MessageDialog.openError(null, "Lifebench", obstacle.get());
                return EXIT_FAILED;
            }
            return PlatformUI.createAndRunWorkbench(display, new Advisor()) == PlatformUI.RETURN_RESTART
                    ? EXIT_RESTART
                    : EXIT_OK;
        } finally {
            display.dispose();
        }
    }

    private static Optional<String> lockWorkspace(Location workspace) {
        String folder = workspace.getURL().getPath();
        try {
            return workspace.lock()
                    ? Optional.empty()
                    : Optional.of("Lifebench is already running on the workspace " + folder
                            + ". Use File > Open there, or start with --workspace and another folder.");
        } catch (IOException failure) {
            return Optional.of(
                    "The workspace " + folder + " cannot be written to. Start with --workspace and another folder.");
        }
    }

    @Override
    public void stop() {
        if (PlatformUI.isWorkbenchRunning()) {
            PlatformUI.getWorkbench().getDisplay().syncExec(PlatformUI.getWorkbench()::close);
        }
    }
}
