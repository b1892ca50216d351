/** What a pattern is and what it becomes: identity, census, soup search, and finding copies. */
@NonNullByDefault
package org.lifebench.analysis;

import org.eclipse.jdt.annotation.NonNullByDefault;
