/** What the text formats share: lines, comments and run lengths. */
@NonNullByDefault
package org.lifebench.formats.internal.text;

import org.eclipse.jdt.annotation.NonNullByDefault;
