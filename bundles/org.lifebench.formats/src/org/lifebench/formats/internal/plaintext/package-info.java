/** Pictures in text, such as {@code .cells} files. */
@NonNullByDefault
package org.lifebench.formats.internal.plaintext;

import org.eclipse.jdt.annotation.NonNullByDefault;
