/** The workbench application: its window, perspective and start. Menus are declared in plugin.xml. */
@NonNullByDefault
package org.lifebench.app.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
