/** The numbered buffers. */
@NonNullByDefault
package org.lifebench.buffers.manager;

import org.eclipse.jdt.annotation.NonNullByDefault;
