package org.lifebench.formats.internal.box;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Optional;
import org.lifebench.core.Bounds;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.PatternWriter;
import org.lifebench.formats.internal.text.Writing;

/** FTL's .BOX, laid out as {@link BoxReader} describes. */
public final class BoxWriter implements PatternWriter {
    @Override
    public Optional<List<String>> hazards(Document document, Context context) {
        return Optional.of(Writing.hazardsOfPicture(document.board(), document.extent(), context));
    }

    @Override
    public boolean keepsMarks() {
        return false;
    }

    @Override
    public void write(Document document, OutputStream out, Context context) throws IOException, LifeException {
        Bounds bounds = document.extent();
        Pattern pattern = document.board()
                .pattern()
                .translate(bounds.x().negate(), bounds.y().negate());
        if (bounds.width().max(bounds.height()).bitLength() > Character.SIZE) {
            throw new LifeException("the pattern is larger than a box's limit of 65,535 cells a side");
        }
        long width = bounds.width().longValue();
        long height = bounds.height().longValue();
        byte[] bits = new byte[(int) Math.ceilDiv(width * height, 8)];
        pattern.forEachRun((x, y, length, _) -> {
            for (long index = y * width + x; index < y * width + x + length; index++) {
                bits[(int) (index / 8)] |= (byte) (0x80 >> index % 8);
            }
        });
        out.write(ByteBuffer.allocate(BoxReader.HEADER_SIZE)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putChar((char) width)
                .putChar((char) height)
                .array());
        out.write(bits);
    }
}
