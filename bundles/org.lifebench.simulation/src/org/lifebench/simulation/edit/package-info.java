/** The changes that users make to a board, as functions of plain values. */
@NonNullByDefault
package org.lifebench.simulation.edit;

import org.eclipse.jdt.annotation.NonNullByDefault;
