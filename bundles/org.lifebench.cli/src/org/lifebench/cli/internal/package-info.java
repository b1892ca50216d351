/** The headless commands. docs/command-line.md is their reference. */
@NonNullByDefault
package org.lifebench.cli.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
