package org.lifebench.core.catalog;

import java.util.List;

/** Where a catalog's declarations come from: the extension registry, or the class path. */
public interface Declarations {
    List<Declaration> of(String point);

    /** Whether a bundle of that name declares anything. */
    boolean hasBundle(String name);
}
