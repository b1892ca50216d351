/** Small objects in isolation: how they evolve, and whether they repeat. */
@NonNullByDefault
package org.lifebench.analysis.internal.figure;

import org.eclipse.jdt.annotation.NonNullByDefault;
