/**
 * Finds patterns with a SAT solver. A {@link org.lifebench.extras.solver.Problem} lays out a grid of cells and generations, and a
 * {@link org.lifebench.extras.solver.Solver} gives its answers one after another.
 */
@NonNullByDefault
package org.lifebench.extras.solver;

import org.eclipse.jdt.annotation.NonNullByDefault;
