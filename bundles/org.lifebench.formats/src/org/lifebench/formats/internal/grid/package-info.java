/** Tables of numbers, from a spreadsheet or a program: rows of states, or lists of cells. */
@NonNullByDefault
package org.lifebench.formats.internal.grid;

import org.eclipse.jdt.annotation.NonNullByDefault;
