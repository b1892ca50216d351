/** Tells guns from puffers. */
@NonNullByDefault
package org.lifebench.analysis.internal.growth;

import org.eclipse.jdt.annotation.NonNullByDefault;
