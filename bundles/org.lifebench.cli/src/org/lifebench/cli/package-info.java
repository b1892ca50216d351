/** What a command is written against. */
@NonNullByDefault
package org.lifebench.cli;

import org.eclipse.jdt.annotation.NonNullByDefault;
