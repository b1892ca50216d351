/** The bindings, which only carry values between a language and the functions. */
@NonNullByDefault
package org.lifebench.scripting.internal.languages;

import org.eclipse.jdt.annotation.NonNullByDefault;
