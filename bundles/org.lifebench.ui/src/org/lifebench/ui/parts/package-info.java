/** Controls that several views are built from. */
@NonNullByDefault
package org.lifebench.ui.parts;

import org.eclipse.jdt.annotation.NonNullByDefault;
