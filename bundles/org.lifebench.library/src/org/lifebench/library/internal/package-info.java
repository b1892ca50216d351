/** The built-in collection, and the reading of folders and archives. */
@NonNullByDefault
package org.lifebench.library.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
