/** Making and trying rules: the forms that controls edit, other notations, trial soups, and the user's saved rules. */
@NonNullByDefault
package org.lifebench.rulelab;

import org.eclipse.jdt.annotation.NonNullByDefault;
