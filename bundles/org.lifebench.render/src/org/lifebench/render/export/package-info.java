/** Writes boards as PNG, SVG and GIF files. */
@NonNullByDefault
package org.lifebench.render.export;

import org.eclipse.jdt.annotation.NonNullByDefault;
