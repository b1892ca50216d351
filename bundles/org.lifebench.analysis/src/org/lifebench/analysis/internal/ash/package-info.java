/** Proves that a soup has settled, and splits its ash into objects. */
@NonNullByDefault
package org.lifebench.analysis.internal.ash;

import org.eclipse.jdt.annotation.NonNullByDefault;
