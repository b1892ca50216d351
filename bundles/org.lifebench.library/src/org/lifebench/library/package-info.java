/** What a plug-in implements to add patterns to the library. */
@NonNullByDefault
package org.lifebench.library;

import org.eclipse.jdt.annotation.NonNullByDefault;
