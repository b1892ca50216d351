/** Golly's rule files: tables and trees. */
@NonNullByDefault
package org.lifebench.extras.ruletables.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
