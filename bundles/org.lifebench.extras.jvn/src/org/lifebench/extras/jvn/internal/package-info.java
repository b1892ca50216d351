/** Von Neumann's rule and its two descendants, written from what they do to each neighbourhood. */
@NonNullByDefault
package org.lifebench.extras.jvn.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
