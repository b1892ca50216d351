/** Zip archives of a pattern with its rules. */
@NonNullByDefault
package org.lifebench.formats.internal.zip;

import org.eclipse.jdt.annotation.NonNullByDefault;
