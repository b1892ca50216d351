/** Runs that are only watched or timed, with no history. */
@NonNullByDefault
package org.lifebench.simulation.trial;

import org.eclipse.jdt.annotation.NonNullByDefault;
