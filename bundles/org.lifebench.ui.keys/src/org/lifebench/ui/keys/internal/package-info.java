/** The key schemes: choosing one, and showing its keys. */
@NonNullByDefault
package org.lifebench.ui.keys.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
