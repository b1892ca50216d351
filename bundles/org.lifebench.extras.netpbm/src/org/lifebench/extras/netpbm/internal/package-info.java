/** The PBM and PGM picture formats. */
@NonNullByDefault
package org.lifebench.extras.netpbm.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
