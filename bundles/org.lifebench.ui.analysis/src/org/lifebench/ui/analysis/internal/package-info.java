/** The views, overlays and wizard that tell what a pattern is and show it to others. */
@NonNullByDefault
package org.lifebench.ui.analysis.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
