/** The nature, the builder and its queue. */
@NonNullByDefault
package org.lifebench.workspace.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
