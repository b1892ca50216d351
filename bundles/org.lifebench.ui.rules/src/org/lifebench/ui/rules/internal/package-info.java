/** The Rules view. */
@NonNullByDefault
package org.lifebench.ui.rules.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
