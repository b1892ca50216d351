/** Larger than Life: its notation and its engine. */
@NonNullByDefault
package org.lifebench.extras.ltl.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
