/** The ways to open a board editor. */
@NonNullByDefault
package org.lifebench.ui.board;

import org.eclipse.jdt.annotation.NonNullByDefault;
