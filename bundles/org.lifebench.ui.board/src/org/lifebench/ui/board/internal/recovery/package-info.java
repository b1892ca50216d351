/** Brings every open board back after an exit or a crash. */
@NonNullByDefault
package org.lifebench.ui.board.internal.recovery;

import org.eclipse.jdt.annotation.NonNullByDefault;
