/** The board editor: its files, its canvas and its readouts. */
@NonNullByDefault
package org.lifebench.ui.board.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
