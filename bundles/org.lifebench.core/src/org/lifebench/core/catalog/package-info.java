/** Builds a catalog from the declarations in {@code plugin.xml} files, with or without OSGi. */
@NonNullByDefault
package org.lifebench.core.catalog;

import org.eclipse.jdt.annotation.NonNullByDefault;
