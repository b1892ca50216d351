/** What is kept of each open board, so that it outlasts an exit or a crash. */
@NonNullByDefault
package org.lifebench.boards.recovery;

import org.eclipse.jdt.annotation.NonNullByDefault;
