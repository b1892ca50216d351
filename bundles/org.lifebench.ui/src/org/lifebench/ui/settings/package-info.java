/** The user's preferences. */
@NonNullByDefault
package org.lifebench.ui.settings;

import org.eclipse.jdt.annotation.NonNullByDefault;
