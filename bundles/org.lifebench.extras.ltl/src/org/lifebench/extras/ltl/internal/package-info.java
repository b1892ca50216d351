/** Larger than Life: its rules and their notation. */
@NonNullByDefault
package org.lifebench.extras.ltl.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
