/** A live board, with no user interface: running, editing, undo, and timing the engines. */
@NonNullByDefault
package org.lifebench.simulation;

import org.eclipse.jdt.annotation.NonNullByDefault;
