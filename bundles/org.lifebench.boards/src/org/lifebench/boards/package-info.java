/** The open boards, with their files, their text and their recovery. It needs no window. */
@NonNullByDefault
package org.lifebench.boards;

import org.eclipse.jdt.annotation.NonNullByDefault;
