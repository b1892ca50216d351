/** The boards as a script sees them: Golly's layers, each with a transaction that makes the whole script one step of undo. */
@NonNullByDefault
package org.lifebench.scripting.internal.layers;

import org.eclipse.jdt.annotation.NonNullByDefault;
