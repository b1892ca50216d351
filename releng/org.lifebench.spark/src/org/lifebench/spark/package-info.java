/** The soup search on Apache Spark. */
@NonNullByDefault
package org.lifebench.spark;

import org.eclipse.jdt.annotation.NonNullByDefault;
