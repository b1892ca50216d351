/** The values that every part of Lifebench passes around: patterns, rules, topologies and boards. All are immutable. */
@NonNullByDefault
package org.lifebench.core;

import org.eclipse.jdt.annotation.NonNullByDefault;
