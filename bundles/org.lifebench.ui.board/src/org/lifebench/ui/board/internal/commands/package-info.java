/** What the board's commands do. Their names, keys and places are in plugin.xml. */
@NonNullByDefault
package org.lifebench.ui.board.internal.commands;

import org.eclipse.jdt.annotation.NonNullByDefault;
