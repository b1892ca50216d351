/** Work away from the UI thread, and the way back to it. */
@NonNullByDefault
package org.lifebench.ui.jobs;

import org.eclipse.jdt.annotation.NonNullByDefault;
