/**
 * The functions of Golly's manual, once for both languages.
 *
 * <p>An argument or a result is a {@code Long}, {@code Double}, {@code String}, {@code Boolean} or {@code long[]}. A result may also be
 * a {@code List}, a {@code Map} with strings as keys, or {@link org.lifebench.scripting.internal.functions.Several} values.
 */
@NonNullByDefault
package org.lifebench.scripting.internal.functions;

import org.eclipse.jdt.annotation.NonNullByDefault;
