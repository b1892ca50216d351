package org.lifebench.core.internal;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Undoes gzip, with errors that say it is the compression that is at fault. */
@NonNullByDefault({})
public final class GzipInput extends FilterInputStream {
    private static final int BUFFER_SIZE = 1 << 16;

    public GzipInput(InputStream zipped) throws IOException {
        super(open(zipped));
    }

    private static InputStream open(InputStream zipped) throws IOException {
        try {
            return new GZIPInputStream(zipped, BUFFER_SIZE);
        } catch (EOFException | ZipException fault) {
            throw explain(fault);
        }
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        try {
            return in.read(bytes, offset, length);
        } catch (EOFException | ZipException fault) {
            throw explain(fault);
        }
    }

    private static IOException explain(IOException fault) {
        return new IOException(
                "the gzip data is " + (fault instanceof EOFException ? "truncated" : "damaged: " + fault.getMessage()),
                fault);
    }
}
