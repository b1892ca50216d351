/** The Magnifier view: a few cells, large, with the reasons for what becomes of them. */
@NonNullByDefault
package org.lifebench.ui.magnifier.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
