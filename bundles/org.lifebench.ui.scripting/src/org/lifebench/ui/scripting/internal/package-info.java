/** Scripts in the workbench: their menu and console, and the windows, prompts and events that they are given. */
@NonNullByDefault
package org.lifebench.ui.scripting.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
