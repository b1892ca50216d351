/** FTL's format. */
@NonNullByDefault
package org.lifebench.formats.internal.box;

import org.eclipse.jdt.annotation.NonNullByDefault;
