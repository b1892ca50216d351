/** Editor inputs, and the dialogs that ask for files. */
@NonNullByDefault
package org.lifebench.ui.files;

import org.eclipse.jdt.annotation.NonNullByDefault;
