/** The default engine, which runs each stretch of a board's life on whichever other engine does it best. */
@NonNullByDefault
package org.lifebench.engine.internal.auto;

import org.eclipse.jdt.annotation.NonNullByDefault;
