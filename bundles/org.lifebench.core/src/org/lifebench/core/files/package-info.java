/** The product's own ways with files and folders. */
@NonNullByDefault
package org.lifebench.core.files;

import org.eclipse.jdt.annotation.NonNullByDefault;
