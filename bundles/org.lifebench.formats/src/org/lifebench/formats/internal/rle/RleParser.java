package org.lifebench.formats.internal.rle;

import java.io.IOException;
import java.util.Optional;
import java.util.regex.Matcher;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.Cell;
import org.lifebench.core.Counts;
import org.lifebench.core.Document;
import org.lifebench.core.Pattern;
import org.lifebench.core.Topology;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.FormatException;
import org.lifebench.formats.internal.text.Lines;
import org.lifebench.formats.internal.text.Preamble;
import org.lifebench.formats.internal.text.RunAlphabet;
import org.lifebench.formats.internal.text.RunDecoder;

/** One reading of RLE: the lines before the cells, the cells, and the comments after them. */
final class RleParser {
    private static final java.util.regex.Pattern POSITION =
            java.util.regex.Pattern.compile("#[PR]\\s*(-?\\d+)\\s+(-?\\d+)\\s*");
    private static final java.util.regex.Pattern RULE = java.util.regex.Pattern.compile("#[rR](\\s.*)?");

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
            preamble.rule(header.rule(), lines);
        }
        Board board = preamble.emptyBoard();
        Pattern cells = cells(header, board.rule().states());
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
                lines.passOver(Lines.startsWith(line.strip(), "x") ? "" : line);
                return header.get();
            }
            if (line.startsWith("#")) {
                directive(line);
            } else {
                lines.passOver(line);
            }
        }
        throw lines.fault("no pattern follows the comments");
    }

    private void directive(String line) throws FormatException {
        Matcher corner = POSITION.matcher(line);
        if (line.startsWith("#CXRLE")) {
            extended(line.substring("#CXRLE".length()));
        } else if (corner.matches()) {
            position = Optional.of(
                    new Cell(Preamble.coordinate(corner.group(1), lines), Preamble.coordinate(corner.group(2), lines)));
        } else if (RULE.matcher(line).matches()) {
            preamble.rule(line.substring(2), lines);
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
            } else if (!setting.isEmpty()) {
                lines.skip("an unknown setting in the #CXRLE line was not read");
            }
        }
    }

    private Pattern cells(RleHeader header, int states) throws IOException, FormatException {
        RunDecoder decoder = new RunDecoder(RunAlphabet.RLE, states, lines);
        for (String line = header.data(); line != null && !Lines.isMarkup(line); line = lines.nextPiece()) {
            if (line.startsWith("#")) {
                preamble.tagged(line);
                continue;
            }
            int end = decoder.decode(line);
            if (!line.isBlank()) {
                lines.wereCells();
            }
            if (end >= 0) {
                trailer(line.substring(end + 1));
                return decoder.cells();
            }
        }
        if (decoder.rows() < header.height()) {
            lines.damaged("the pattern is cut short: it has " + Counts.format(decoder.rows()) + " of its "
                    + Counts.of(header.height(), "row") + ", and no closing '!'");
        } else if (decoder.isWithinRun()) {
            lines.damaged("the pattern is cut short: it ends with a count, and has no closing '!'");
        } else {
            context.warn("the closing '!' is missing, so the pattern may be cut short");
        }
        lines.passOverRest();
        return decoder.cells();
    }

    /** Text after the cells is comment, up to the end of any tag that encloses them. */
    private void trailer(String restOfLine) throws IOException, FormatException {
        boolean enclosed = true;
        for (String line = restOfLine; line != null; line = lines.nextPiece()) {
            if (RleHeader.find(line.strip()).isPresent()) {
                context.warn(lines.anotherPattern());
                return;
            }
            enclosed &= !Lines.isMarkup(line);
            if (enclosed && line.startsWith("#")) {
                preamble.tagged(line);
            } else if (enclosed && !line.isBlank()) {
                preamble.comment(line.strip());
            } else {
                lines.passOver(line);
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
