/** Small objects in isolation, and the splitting of ash into them. */
@NonNullByDefault
package org.lifebench.analysis.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
