/** Numbered buffers that hold pieces of boards, and what plug-ins may add to them. */
@NonNullByDefault
package org.lifebench.buffers;

import org.eclipse.jdt.annotation.NonNullByDefault;
