/**
 * Runs Golly's scripts. A {@link org.lifebench.scripting.ScriptRun} works on the boards of a {@link org.lifebench.scripting.ScriptHost},
 * which is the workbench or the command line.
 */
@NonNullByDefault
package org.lifebench.scripting;

import org.eclipse.jdt.annotation.NonNullByDefault;
