/** The built-in contributions to the buffer manager. */
@NonNullByDefault
package org.lifebench.buffers.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
