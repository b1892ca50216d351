/** The reference engine. */
@NonNullByDefault
package org.lifebench.engine.internal.array;

import org.eclipse.jdt.annotation.NonNullByDefault;
