/** What collections and folders hold, indexed for searching. */
@NonNullByDefault
package org.lifebench.library.index;

import org.eclipse.jdt.annotation.NonNullByDefault;
