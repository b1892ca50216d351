/** The board's dialogs. */
@NonNullByDefault
package org.lifebench.ui.board.internal.dialogs;

import org.eclipse.jdt.annotation.NonNullByDefault;
