package org.lifebench.buffers;

import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;

/** A change to a buffer. Contributed to {@code org.lifebench.buffers.buffers}; never called on the UI thread. */
public interface BufferTransform {
    Buffer apply(Buffer buffer, Context context) throws LifeException;
}
