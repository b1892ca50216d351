package org.lifebench.formats.internal.grid;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.lifebench.formats.internal.text.Lines;
import org.lifebench.formats.internal.text.RuleMentions;

/** Finds a table whose rows are lines, with commas, semicolons, tabs or spaces between the numbers. */
final class DelimitedRows {
    private static final List<String> DELIMITERS = List.of("\t", ";", ",", "\\s++");
    private static final String SPACES = DELIMITERS.getLast();

    private DelimitedRows() {}

    /** @param others hears of each line that is no part of it */
    static Optional<NumberTable> find(List<String> lines, Consumer<String> others) {
        String delimiter = DELIMITERS.stream()
                .max(Comparator.comparingLong(it ->
                        lines.stream().filter(line -> row(line, it).isPresent()).count()))
                .orElseThrow();
        List<long[]> rows = new ArrayList<>();
        List<String> columns = List.of();
        boolean prose = false;
        boolean ended = false;
        boolean broken = false;
        for (String line : lines) {
            Optional<long[]> row = row(line, delimiter);
            List<String> names = row.isEmpty() && rows.isEmpty()
                    ? Stream.of(fields(line, delimiter))
                            .map(NumberTable::unquoted)
                            .toList()
                    : List.of();
            if (row.isPresent()) {
                broken |= ended;
                rows.add(row.get());
            } else if (NumberTable.nameCoordinates(names)) {
                columns = names;
            } else if (!line.isBlank()) {
                others.accept(line);
                boolean words = !line.startsWith("#")
                        && !Lines.isMarkup(line)
                        && RuleMentions.statedBy(line).isEmpty();
                prose |= words;
                ended |= words && !rows.isEmpty();
                broken |= words && line.matches(".*(?<![\\w/])\\d++[\\s,;]++\\d++(?![\\w/]).*");
            }
        }
        NumberTable table = new NumberTable(
                rows,
                columns,
                broken ? Optional.of("there is other text in the middle of the numbers") : Optional.empty());
        // Amid words, other numbers are more likely to be measurements.
        return !rows.isEmpty() && table.mayBeCells() && (!prose || table.hasOnlyBits() || !columns.isEmpty())
                ? Optional.of(table)
                : Optional.empty();
    }

    private static String[] fields(String line, String delimiter) {
        return (delimiter.equals(SPACES) ? line.strip() : line).split(delimiter, -1);
    }

    private static Optional<long[]> row(String line, String delimiter) {
        String[] fields = fields(line, delimiter);
        return fields.length < 2 ? Optional.empty() : NumberTable.parseRow(fields);
    }
}
