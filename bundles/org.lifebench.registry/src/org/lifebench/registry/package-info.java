/** Declares the extension points, and loads what is contributed to them. */
@NonNullByDefault
package org.lifebench.registry;

import org.eclipse.jdt.annotation.NonNullByDefault;
