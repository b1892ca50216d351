/** The pattern library: what collections and folders hold, indexed for searching. */
@NonNullByDefault
package org.lifebench.library;

import org.eclipse.jdt.annotation.NonNullByDefault;
