package org.lifebench.app.internal;

import java.io.IOException;
import java.nio.file.Files;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.about.InstallationPage;
import org.lifebench.core.LifeException;
import org.lifebench.registry.LaunchArguments;

/** The licences of the libraries that come with the product, in the About dialog's details. */
@NonNullByDefault({})
public final class NoticesPage extends InstallationPage {
    @Override
    public void createControl(Composite parent) {
        // A plain Text takes seconds to lay out so many lines on GTK.
        StyledText text = new StyledText(parent, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(text);
        text.setFont(JFaceResources.getTextFont());
        try {
            text.setText(Files.readString(LaunchArguments.productFolder().resolve("NOTICES.txt")));
        } catch (IOException missing) {
            text.setText("The product's NOTICES.txt cannot be read: " + LifeException.describe(missing));
        }
        setControl(text);
    }
}
