/** Turns part of a board into pixels, at a cost that follows the pixels and not the cells. */
@NonNullByDefault
package org.lifebench.render;

import org.eclipse.jdt.annotation.NonNullByDefault;
