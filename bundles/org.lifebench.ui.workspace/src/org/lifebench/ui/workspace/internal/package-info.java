/** Pattern projects in the workbench: wizards, decorations, quick fixes, comparing and searching. */
@NonNullByDefault
package org.lifebench.ui.workspace.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
