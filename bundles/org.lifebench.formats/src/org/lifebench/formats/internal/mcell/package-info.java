/** MCell's format. */
@NonNullByDefault
package org.lifebench.formats.internal.mcell;

import org.eclipse.jdt.annotation.NonNullByDefault;
