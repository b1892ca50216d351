package org.lifebench.extras.netpbm.internal;

import java.io.IOException;
import java.util.stream.IntStream;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.PatternBuilder;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Source;

/** One reading of a picture's pixels. */
final class Decoder {
    /** Runs are cut at this length, beyond which the builder's way with them is slower for a dense picture. */
    private static final int LONGEST_RUN = 1024;

    private final Scanner scanner;
    private final Header header;
    private int bits;

    private Decoder(Scanner scanner, Header header) {
        this.scanner = scanner;
        this.header = header;
    }

    static Document read(Source source, Context context) throws IOException, LifeException {
        Scanner scanner = new Scanner(source.stream());
        Header header = Header.read(scanner);
        Notes notes = new Notes(scanner.comments());
        Board board = notes.emptyBoard(context);
        Bounds picture = notes.place(header.width(), header.height(), board.topology());
        Pattern cells = new Decoder(scanner, header).cells(board.rule().states());
        if (scanner.peekPastSeparators() != Scanner.END) {
            source.damaged(0, "more data follows the picture, so its size is wrong or the file has several");
        }
        Document document =
                new Document(board.withPattern(cells.translate(picture.x(), picture.y())), notes.description());
        return document.extent().equals(picture) ? document : document.framed(picture);
    }

    private Pattern cells(int states) throws IOException, LifeException {
        Shades shades = new Shades(states, header.highest());
        int[] stateOf = IntStream.rangeClosed(0, header.highest())
                .map(value -> header.isBitmap() ? value : shades.stateOf(value))
                .toArray();
        PatternBuilder cells = new PatternBuilder();
        for (int y = 0; y < header.height(); y++) {
            int start = 0;
            int running = 0;
            for (int x = 0; x < header.width(); x++) {
                int state = stateOf[checkedPixel(x, y)];
                if (state != running || x - start == LONGEST_RUN) {
                    cells.run(start, y, x - start, running);
                    start = x;
                    running = state;
                }
            }
            cells.run(start, y, header.width() - start, running);
        }
        return cells.build();
    }

    private int checkedPixel(int x, int y) throws IOException, LifeException {
        int value = pixel(x);
        if (value == Scanner.END) {
            throw new LifeException("the picture is truncated: it ends in row " + (y + 1) + " of " + header.height());
        }
        if (value > header.highest()) {
            throw new LifeException(
                    "pixel " + (x + 1) + " of row " + (y + 1) + " is not a number from 0 to " + header.highest());
        }
        return value;
    }

    /** The next value, {@link Scanner#END}, or one that is too high for text that is no number. */
    private int pixel(int x) throws IOException {
        if (header.kind() == 4) {
            bits = x % Byte.SIZE == 0 ? scanner.take() : bits;
            return bits == Scanner.END ? Scanner.END : bits >> 7 - x % Byte.SIZE & 1;
        }
        if (header.kind() == 5) {
            int high = header.highest() > 0xff ? scanner.take() : 0;
            int low = scanner.take();
            return low == Scanner.END ? Scanner.END : high << Byte.SIZE | low;
        }
        int next = scanner.peekPastSeparators();
        if (!Scanner.isDigit(next)) {
            return next == Scanner.END ? Scanner.END : Integer.MAX_VALUE;
        }
        return header.isBitmap() ? scanner.take() - '0' : scanner.number();
    }
}
