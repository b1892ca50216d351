/** The built-in readers and writers. docs/formats.md is their reference. */
@NonNullByDefault
package org.lifebench.formats.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
