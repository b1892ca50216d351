package org.lifebench.formats.internal;

import java.io.IOException;
import java.util.Optional;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.Cell;
import org.lifebench.core.Document;
import org.lifebench.core.Pattern;
import org.lifebench.core.Topology;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.FormatException;

/** One reading of RLE: the lines before the cells, the cells, and the comments after them. */
final class RleParser {
    private final Lines lines;
    private final Context context;
    private final Preamble preamble;
    private Optional<Cell> position = Optional.empty();

    RleParser(Lines lines, Context context) {
        this.lines = lines;
        this.context = context;
        this.preamble = new Preamble(context);
    }

    /** @param bareDataStart the index of the first line of cells if there is no header, or else -1 */
    Document parse(int bareDataStart) throws IOException, FormatException {
        RleHeader header = header(bareDataStart);
        if (!header.rule().isEmpty()) {
            preamble.rule(header.rule(), lines.number());
        }
        Board board = preamble.emptyBoard();
        Pattern cells = cells(header.data(), board.rule().states());
        Cell corner = position.orElseGet(() -> corner(header, cells, board.topology()));
        return preamble.document(cells.translate(corner.x(), corner.y()));
    }

    private RleHeader header(int bareDataStart) throws IOException, FormatException {
        int index = 0;
        for (String line = lines.nextPiece(); line != null; line = lines.nextPiece()) {
            if (index++ == bareDataStart) {
                return new RleHeader(0, 0, "", line);
            }
            Optional<RleHeader> header = RleHeader.find(line.strip());
            if (header.isPresent()) {
                return header.get();
            }
            if (line.startsWith("#")) {
                directive(line);
            }
        }
        throw lines.fault("no pattern follows the comments");
    }

    private void directive(String line) throws FormatException {
        String[] words = Preamble.after(line, 2).strip().split("\\s+");
        if (line.startsWith("#CXRLE")) {
            extended(line.substring("#CXRLE".length()));
        } else if (line.matches("#[PR]\\s*-?\\d+\\s+-?\\d+\\s*")) {
            position =
                    Optional.of(new Cell(Preamble.coordinate(words[0], lines), Preamble.coordinate(words[1], lines)));
        } else if (line.matches("#[rR](\\s.*)?")) {
            preamble.rule(line.substring(2), lines.number());
        } else {
            preamble.tagged(line);
        }
    }

    private void extended(String settings) throws FormatException {
        for (String setting : settings.replaceAll("\\s*=\\s*", "=").strip().split("\\s+")) {
            String value = setting.substring(setting.indexOf('=') + 1);
            if (Lines.startsWith(setting, "Gen=")) {
                preamble.generation(value, lines);
            } else if (Lines.startsWith(setting, "Pos=")) {
                String[] pair = value.split(",", -1);
                if (pair.length != 2) {
                    throw lines.fault("Pos needs two numbers, as in Pos=0,1");
                }
                position =
                        Optional.of(new Cell(Preamble.coordinate(pair[0], lines), Preamble.coordinate(pair[1], lines)));
            }
        }
    }

    private Pattern cells(String firstData, int states) throws IOException, FormatException {
        RunDecoder decoder = new RunDecoder(RunAlphabet.RLE, states, lines);
        for (String line = firstData; line != null && !Lines.isMarkup(line); line = lines.nextPiece()) {
            if (line.startsWith("#")) {
                preamble.tagged(line);
                continue;
            }
            int end = decoder.decode(line);
            if (end >= 0) {
                trailer(line.substring(end + 1));
                return decoder.cells();
            }
        }
        context.warn("the closing '!' is missing, so the pattern may be cut short");
        return decoder.cells();
    }

    /** Text after the cells is comment, up to the end of any tag that encloses them. */
    private void trailer(String restOfLine) throws IOException {
        boolean enclosed = true;
        for (String line = restOfLine; line != null; line = lines.nextPiece()) {
            if (RleHeader.find(line.strip()).isPresent()) {
                context.warn("another pattern starts on line " + lines.number() + "; only the first was read");
                return;
            }
            enclosed &= !Lines.isMarkup(line);
            if (enclosed && line.startsWith("#")) {
                preamble.tagged(line);
            } else if (enclosed && !line.isBlank()) {
                preamble.comment(line.strip());
            }
        }
    }

    /** On a bounded board, cells with no position are centred by the header's size, or by their own if that is wrong. */
    private static Cell corner(RleHeader header, Pattern cells, Topology board) {
        if (!board.isBounded() || cells.isEmpty()) {
            return new Cell(0, 0);
        }
        Bounds bounds = cells.bounds().orElseThrow();
        long width = Math.max(header.width(), bounds.right().longValue());
        long height = Math.max(header.height(), bounds.bottom().longValue());
        boolean fits =
                (board.width() == 0 || width <= board.width()) && (board.height() == 0 || height <= board.height());
        return fits ? new Cell(-(width / 2), -(height / 2)) : new Cell(board.left(), board.top());
    }
}
