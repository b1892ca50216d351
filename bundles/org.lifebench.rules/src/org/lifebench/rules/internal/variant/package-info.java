/** Rules that add marks or special cells to any two-state rule: History, Super and Investigator. */
@NonNullByDefault
package org.lifebench.rules.internal.variant;

import org.eclipse.jdt.annotation.NonNullByDefault;
