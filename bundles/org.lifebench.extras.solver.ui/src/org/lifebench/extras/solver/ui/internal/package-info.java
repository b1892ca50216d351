/** The solver's commands in the workbench. */
@NonNullByDefault
package org.lifebench.extras.solver.ui.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
