/** What the editors and views share. */
@NonNullByDefault
package org.lifebench.ui;

import org.eclipse.jdt.annotation.NonNullByDefault;
