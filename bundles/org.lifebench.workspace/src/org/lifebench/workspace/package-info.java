/** Pattern projects: their nature, and the checking that leaves markers on their files. */
@NonNullByDefault
package org.lifebench.workspace;

import org.eclipse.jdt.annotation.NonNullByDefault;
