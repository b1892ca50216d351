/** What the user is told and asked. */
@NonNullByDefault
package org.lifebench.ui.messages;

import org.eclipse.jdt.annotation.NonNullByDefault;
