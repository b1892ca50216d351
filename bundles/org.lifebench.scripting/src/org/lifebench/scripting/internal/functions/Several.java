package org.lifebench.scripting.internal.functions;

import java.util.List;

/** A result of more or fewer values than one. Python gets them as a tuple, or as None. */
public record Several(List<Object> values) {
    public static final Several NONE = new Several(List.of());

    static Several of(Object... values) {
        return new Several(List.of(values));
    }
}
