/** The way to the installed rules, formats and engines. */
@NonNullByDefault
package org.lifebench.ui.catalog;

import org.eclipse.jdt.annotation.NonNullByDefault;
