/**
 * Starts Equinox in place of the native launcher. The product's folder is never written to: each user gets a
 * configuration of their own, so that a read-only or rebuilt product keeps their plug-ins and settings.
 */
@NonNullByDefault
package org.lifebench.boot;

import org.eclipse.jdt.annotation.NonNullByDefault;
