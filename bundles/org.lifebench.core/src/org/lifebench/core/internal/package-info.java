/** The tree algorithms behind {@link org.lifebench.core.Pattern}, and the syntax of board suffixes. */
@NonNullByDefault
package org.lifebench.core.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
