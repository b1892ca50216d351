/** The dialog that installs and removes plug-ins. */
@NonNullByDefault
package org.lifebench.ui.plugins.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
