/** Reads apgcodes. Writing one needs analysis, and is done there. */
@NonNullByDefault
package org.lifebench.formats.internal.apgcode;

import org.eclipse.jdt.annotation.NonNullByDefault;
