/** The Pattern Library view, and the folders that it shows. */
@NonNullByDefault
package org.lifebench.ui.library.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
