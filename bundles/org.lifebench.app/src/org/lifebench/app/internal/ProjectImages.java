package org.lifebench.app.internal;

import java.util.Map;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.ui.application.IWorkbenchConfigurer;
import org.eclipse.ui.ide.IDE;

/** The Project Explorer's icons for projects. The IDE bundle ships them, but only its own application declares them. */
final class ProjectImages {
    private ProjectImages() {}

    static void declare(IWorkbenchConfigurer configurer) {
        Map.of(IDE.SharedImages.IMG_OBJ_PROJECT, "prj_obj", IDE.SharedImages.IMG_OBJ_PROJECT_CLOSED, "cprj_obj")
                .forEach((name, file) -> ResourceLocator.imageDescriptorFromBundle(
                                "org.eclipse.ui.ide", "icons/full/obj16/" + file + ".svg")
                        .ifPresent(image -> configurer.declareImage(name, image, true)));
    }
}
