/** The workbench's buffers. */
@NonNullByDefault
package org.lifebench.ui.buffers;

import org.eclipse.jdt.annotation.NonNullByDefault;
