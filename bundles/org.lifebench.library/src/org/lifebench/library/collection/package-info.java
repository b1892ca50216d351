/** Keeping a folder of patterns: its table, its duplicates, changes to many files at once, and a site to publish. */
@NonNullByDefault
package org.lifebench.library.collection;

import org.eclipse.jdt.annotation.NonNullByDefault;
