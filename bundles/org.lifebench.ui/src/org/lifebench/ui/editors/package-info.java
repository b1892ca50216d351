/** How views reach the active board editor. */
@NonNullByDefault
package org.lifebench.ui.editors;

import org.eclipse.jdt.annotation.NonNullByDefault;
