/** Bundles as files, and update sites. */
@NonNullByDefault
package org.lifebench.plugins.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
