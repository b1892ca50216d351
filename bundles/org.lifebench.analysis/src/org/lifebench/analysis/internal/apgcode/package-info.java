/** Writes canonical apgcodes. */
@NonNullByDefault
package org.lifebench.analysis.internal.apgcode;

import org.eclipse.jdt.annotation.NonNullByDefault;
