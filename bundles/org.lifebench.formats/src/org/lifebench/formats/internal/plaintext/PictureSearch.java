package org.lifebench.formats.internal.plaintext;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import org.lifebench.core.Cell;
import org.lifebench.core.Pattern;
import org.lifebench.formats.internal.text.Lines;
import org.lifebench.formats.internal.text.RuleMentions;

/** Looks through a text, line by line, for pictures in one style, and for signs that they have more rows than it saw. */
final class PictureSearch {
    /** dblife moves a cursor as vi does, and then marks the picture's corner. */
    private static final java.util.regex.Pattern MOVES = java.util.regex.Pattern.compile("(?:\\d{0,9}+[hjkl])*+@!");

    private static final java.util.regex.Pattern MOVE = java.util.regex.Pattern.compile("(\\d*+)([hjkl])");

    /** What a line was taken for. */
    enum Kind {
        ROW,
        ROW_WITH_REMARK,
        COMMENT,
        BLANK,
        SPOILT_ROW,
        OTHER
    }

    private final RowStyle style;
    private final List<TextPicture> found = new ArrayList<>();
    private TextPicture picture;
    private Cell corner = new Cell(0, 0);
    private boolean commented;
    private boolean prose;
    private boolean hiddenRow;
    private int fragments;

    /** The last line that was not blank, if it was words. */
    private String words = "";

    private boolean afterRow;

    PictureSearch(RowStyle style) {
        this.style = style;
        this.picture = new TextPicture(style);
    }

    RowStyle style() {
        return style;
    }

    Kind take(String line) {
        Kind kind = classify(line);
        if (kind != Kind.BLANK) {
            words = kind == Kind.OTHER ? line : "";
            afterRow = kind == Kind.ROW || kind == Kind.ROW_WITH_REMARK;
        }
        return kind;
    }

    private Kind classify(String line) {
        if (line.startsWith("!")) {
            commented = true;
            return Kind.COMMENT;
        }
        if (line.isBlank() || MOVES.matcher(line.strip()).matches()) {
            MOVE.matcher(line).results().forEach(this::move);
            picture.addBlankRow();
            return Kind.BLANK;
        }
        Optional<String> row = style.rowIn(line);
        if (row.isPresent()) {
            picture.add(row.get());
            hiddenRow |= style.hidesRow(words, picture.width());
            return line.chars().anyMatch(it -> Character.isLetter(it) && !style.isCell(it))
                    ? Kind.ROW_WITH_REMARK
                    : Kind.ROW;
        }
        if (style.isSpoiltRow(line) && (commented || picture.rows() > 0 || line.contains(".."))) {
            return Kind.SPOILT_ROW;
        }
        hiddenRow |= afterRow && style.hidesRow(line, picture.width());
        prose |= !Lines.isMarkup(line) && RuleMentions.statedBy(line).isEmpty();
        endPicture(commented || Lines.isMarkup(line));
        return Kind.OTHER;
    }

    private void move(MatchResult step) {
        long distance = step.group(1).isEmpty() ? 1 : Long.parseLong(step.group(1));
        corner = switch (step.group(2)) {
            case "h" -> corner.plus(-distance, 0);
            case "j" -> corner.plus(0, distance);
            case "k" -> corner.plus(0, -distance);
            default -> corner.plus(distance, 0);
        };
    }

    /** @param enclosed whether what is round the rows shows that they are a picture, however small */
    private void endPicture(boolean enclosed) {
        if (picture.rows() > 0) {
            if (picture.standsOutFromProse() || enclosed && !picture.cells().isEmpty()) {
                found.add(picture);
            } else if (picture.mayBePart()) {
                fragments++;
            }
            picture = new TextPicture(style);
        }
    }

    /** For when the text has ended. */
    void finish() {
        endPicture(commented || !prose && style == RowStyle.LETTERS);
    }

    /** Those of all the pictures that were found. */
    long rows() {
        return found.stream().mapToLong(TextPicture::rows).sum();
    }

    Optional<String> doubt() {
        if (!found.isEmpty() && found.size() + fragments > 1) {
            return Optional.of("other text parts the rows into " + (found.size() + fragments)
                    + " pictures, and a file is one pattern");
        }
        return hiddenRow
                ? Optional.of(
                        "a line of words next to the picture seems to hold one of its rows; put each row on a line of its own")
                : found.stream().findFirst().flatMap(TextPicture::doubt);
    }

    Pattern cells() {
        return found.isEmpty() ? Pattern.EMPTY : found.getFirst().cells().translate(corner.x(), corner.y());
    }
}
