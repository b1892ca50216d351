/** The built-in mouse tools. With each that paints, the right button erases. */
@NonNullByDefault
package org.lifebench.ui.board.internal.tools;

import org.eclipse.jdt.annotation.NonNullByDefault;
