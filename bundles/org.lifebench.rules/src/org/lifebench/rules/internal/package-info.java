/** The built-in rule notations, one family to a class. docs/rules.md is their reference. */
@NonNullByDefault
package org.lifebench.rules.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
