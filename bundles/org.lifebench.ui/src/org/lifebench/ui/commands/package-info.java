/** Runs the workbench's commands, and reads their parameters. */
@NonNullByDefault
package org.lifebench.ui.commands;

import org.eclipse.jdt.annotation.NonNullByDefault;
