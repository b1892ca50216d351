/** The command {@code solve}. */
@NonNullByDefault
package org.lifebench.extras.solver.cli.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
