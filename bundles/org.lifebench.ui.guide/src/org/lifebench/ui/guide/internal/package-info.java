/** The welcome page, the tutorial and the manual. */
@NonNullByDefault
package org.lifebench.ui.guide.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
