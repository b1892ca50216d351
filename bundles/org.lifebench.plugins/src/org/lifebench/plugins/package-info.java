/** Installs and removes the user's plug-ins, and reports on them. It also declares the extras. */
@NonNullByDefault
package org.lifebench.plugins;

import org.eclipse.jdt.annotation.NonNullByDefault;
