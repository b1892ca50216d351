/** Life 1.05, Life 1.06 and Xlife. */
@NonNullByDefault
package org.lifebench.formats.internal.life;

import org.eclipse.jdt.annotation.NonNullByDefault;
