/** What plug-ins implement, and the catalog through which everyone reaches them. */
@NonNullByDefault
package org.lifebench.core.spi;

import org.eclipse.jdt.annotation.NonNullByDefault;
