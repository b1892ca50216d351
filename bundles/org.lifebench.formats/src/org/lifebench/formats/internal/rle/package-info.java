/** RLE. */
@NonNullByDefault
package org.lifebench.formats.internal.rle;

import org.eclipse.jdt.annotation.NonNullByDefault;
