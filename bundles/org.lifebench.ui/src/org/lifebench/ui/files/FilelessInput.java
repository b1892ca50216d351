package org.lifebench.ui.files;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;

/** An editor's input with no file behind it, which the platform therefore keeps out of its recent files. */
@NonNullByDefault({})
public interface FilelessInput extends IEditorInput {
    @Override
    default boolean exists() {
        return false;
    }

    @Override
    default ImageDescriptor getImageDescriptor() {
        return ImageDescriptor.getMissingImageDescriptor();
    }
}
