/** Formulas, and the SAT solvers that take them. A literal is a variable's number, or its negative for "not". */
@NonNullByDefault
package org.lifebench.extras.solver.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
