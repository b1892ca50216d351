package org.lifebench.core.internal;

import java.io.IOException;
import java.io.InputStream;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Refuses to go past 2 GiB, so that a small gzip file cannot keep a reader busy for ever. It leaves its source open. */
@NonNullByDefault({})
public final class LimitedInput extends InputStream {
    private static final long LIMIT = 1L << 31;

    private final InputStream in;
    private long count;

    public LimitedInput(InputStream in) {
        this.in = in;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int read = in.read(bytes, offset, length);
        count += Math.max(read, 0);
        if (count > LIMIT) {
            throw new IOException("the content is longer than the limit of 2 GiB");
        }
        return read;
    }
}
