/** The Buffers view, and the commands that move cells between buffers, boards and files. */
@NonNullByDefault
package org.lifebench.ui.buffers.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
