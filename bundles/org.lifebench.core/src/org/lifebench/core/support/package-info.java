/** Small tools that engines, analyses and rules share. */
@NonNullByDefault
package org.lifebench.core.support;

import org.eclipse.jdt.annotation.NonNullByDefault;
