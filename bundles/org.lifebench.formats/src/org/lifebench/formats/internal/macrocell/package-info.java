/** Golly's macrocell format. */
@NonNullByDefault
package org.lifebench.formats.internal.macrocell;

import org.eclipse.jdt.annotation.NonNullByDefault;
