/** What the engines share. */
@NonNullByDefault
package org.lifebench.engine.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
