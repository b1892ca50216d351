/** Images as patterns. */
@NonNullByDefault
package org.lifebench.formats.internal.picture;

import org.eclipse.jdt.annotation.NonNullByDefault;
