package org.lifebench.formats.internal.plaintext;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.PatternReader;
import org.lifebench.core.spi.Source;
import org.lifebench.formats.internal.text.Lines;
import org.lifebench.formats.internal.text.Preamble;
import org.lifebench.formats.internal.text.TextPicture;

/** The {@code .cells} format, and any picture in text: '.' or space for dead, and 'O', 'o', '*' or 'X' for alive. */
public final class PlaintextReader implements PatternReader {
    @Override
    public Match recognise(Source source) {
        List<String> head = Lines.head(source);
        if (!head.isEmpty() && head.getFirst().startsWith("!Name:")) {
            return Match.CERTAIN;
        }
        TextPicture picture = new TextPicture();
        boolean prose = false;
        for (String line : head) {
            if (TextPicture.isRow(line) || picture.hasRows() && TextPicture.isSpoiltRow(line)) {
                picture.add(line);
            } else if (picture.standsOutFromProse()) {
                break;
            } else if (!line.startsWith("!") && !Lines.isMarkup(line)) {
                picture = new TextPicture();
                prose = true;
            }
        }
        return picture.standsOutFromProse() || !prose && !picture.cells().isEmpty() ? Match.PLAUSIBLE : Match.NO;
    }

    @Override
    public Document read(Source source, Context context) throws IOException, LifeException {
        Lines lines = new Lines(source);
        Preamble preamble = new Preamble(context);
        List<TextPicture> found = new ArrayList<>();
        TextPicture picture = new TextPicture();
        boolean commented = false;
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (line.startsWith("!")) {
                commented = true;
                preamble.note(line.substring(1));
            } else if (TextPicture.isRow(line)) {
                picture.add(line);
                if (!line.isBlank()) {
                    lines.wereCells();
                }
            } else if (TextPicture.isSpoiltRow(line) && (commented || picture.hasRows() || line.contains(".."))) {
                throw lines.fault("'" + line.charAt(TextPicture.strangerIn(line)) + "' is not a cell; use '.' and 'O'");
            } else {
                lines.passOver(line);
                if (picture.hasRows()) {
                    if (picture.standsOutFromProse() || commented || Lines.isMarkup(line)) {
                        found.add(picture);
                    }
                    picture = new TextPicture();
                }
            }
        }
        if (found.isEmpty() || picture.standsOutFromProse() || commented && picture.hasRows()) {
            found.add(picture);
        }
        if (found.size() > 1) {
            source.damaged(
                    0, "other text parts the rows into " + found.size() + " pictures, and a file is one pattern");
        }
        return preamble.unplacedDocument(found.getFirst().cells());
    }
}
