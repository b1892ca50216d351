/** What the product's own views share: the catalog, settings, jobs, files and the active board. */
@NonNullByDefault
package org.lifebench.ui.services;

import org.eclipse.jdt.annotation.NonNullByDefault;
