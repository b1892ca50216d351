package org.lifebench.ui.guide.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jface.resource.JFaceColors;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.GC;

/** Sets a chapter in a styled text. A table gets columns if they fit, and otherwise a paragraph for each row. */
final class Typesetter {
    private static final int GAP = 18;
    private static final int LEAST_LAST_COLUMN = 220;

    private final StyledText text;
    private final Illustrations illustrations;
    private final StringBuilder content = new StringBuilder();
    private final List<StyleRange> styles = new ArrayList<>();
    private final List<Runnable> lineSettings = new ArrayList<>();
    private final Map<String, Integer> anchors = new HashMap<>();
    private int line;
    private int step;

    private Typesetter(StyledText text, Illustrations illustrations) {
        this.text = text;
        this.illustrations = illustrations;
    }

    /** Gives each heading's line, by its anchor. A link's style has the link as its data. */
    static Map<String, Integer> set(Chapter chapter, StyledText text, Illustrations illustrations) {
        Typesetter setter = new Typesetter(text, illustrations);
        chapter.blocks().forEach(setter::block);
        text.setText(setter.content.toString());
        text.setStyleRanges(setter.styles.toArray(StyleRange[]::new));
        text.setRedraw(false);
        setter.lineSettings.forEach(Runnable::run);
        text.setRedraw(true);
        return setter.anchors;
    }

    private void block(Chapter.Block block) {
        Chapter.Phrase first = block.rows().getFirst().getFirst();
        space(
                line == 0
                        ? 0
                        : switch (block.kind()) {
                            case HEADING -> GAP;
                            case ITEM, STEP -> GAP / 4;
                            default -> GAP / 2;
                        });
        step = block.kind() == Chapter.Kind.STEP ? step + 1 : 0;
        switch (block.kind()) {
            case TITLE, HEADING -> {
                anchors.put(block.anchor(), line);
                StyleRange style = new StyleRange(content.length(), first.text().length(), null, null);
                style.font = block.kind() == Chapter.Kind.TITLE
                        ? JFaceResources.getHeaderFont()
                        : JFaceResources.getBannerFont();
                styles.add(style);
                content.append(first.text());
                endLine(0, 0);
            }
            case CODE ->
                first.text().lines().forEach(code -> {
                    run(new Chapter.Run(code, false, true, ""), false);
                    endLine(GAP, 2 * GAP);
                });
            case TABLE ->
                table(
                        block.rows().getFirst(),
                        block.rows().subList(1, block.rows().size()));
            case ITEM, STEP -> {
                content.append(step == 0 ? "•" : step + ".").append('\t');
                phrase(first, false);
                endLine(0, GAP, GAP);
            }
            case PICTURE -> {
                styles.add(illustrations.styleAt(content.length(), block.picture(), room() - GAP));
                content.append(Illustrations.PLACE);
                endLine(0, 0);
                styles.add(new StyleRange(content.length(), first.text().length(), null, null, SWT.ITALIC));
                content.append(first.text());
                endLine(0, 0);
            }
            case PARAGRAPH -> {
                phrase(first, false);
                endLine(0, 0);
            }
        }
    }

    private int room() {
        return text.getClientArea().width - text.getLeftMargin() - text.getRightMargin();
    }

    private void table(List<Chapter.Phrase> headings, List<List<Chapter.Phrase>> rows) {
        int[] stops = new int[headings.size() - 1];
        for (int column = 0; column < stops.length; column++) {
            int at = column;
            stops[at] = (at == 0 ? 0 : stops[at - 1])
                    + GAP
                    + Math.max(
                            width(headings.get(at), true),
                            rows.stream()
                                    .mapToInt(row -> width(row.get(at), false))
                                    .max()
                                    .orElse(0));
        }
        int last = stops.length == 0 ? 0 : stops[stops.length - 1];
        int lastWidth = Stream.concat(Stream.of(headings), rows.stream())
                .mapToInt(row -> width(row.getLast(), true))
                .max()
                .orElse(0);
        if (last + Math.min(lastWidth, LEAST_LAST_COLUMN) > room()) {
            rows.forEach(row -> rowAsParagraph(headings, row));
            return;
        }
        for (List<Chapter.Phrase> row : Stream.concat(
                        Stream.of(headings).filter(it -> !it.getLast().text().isEmpty()), rows.stream())
                .toList()) {
            for (int column = 0; column < row.size(); column++) {
                content.append(column == 0 ? "" : "\t");
                phrase(row.get(column), row == headings);
            }
            endLine(0, last, stops);
            space(GAP / 4);
        }
    }

    private void rowAsParagraph(List<Chapter.Phrase> headings, List<Chapter.Phrase> row) {
        phrase(row.getFirst(), true);
        endLine(0, 0);
        for (int column = 1; column < row.size(); column++) {
            if (!row.get(column).text().isEmpty()) {
                String heading = headings.get(column).text();
                content.append(heading.isEmpty() || row.size() == 2 ? "" : heading + ": ");
                phrase(row.get(column), false);
                endLine(GAP, GAP);
            }
        }
        space(GAP / 4);
    }

    private int width(Chapter.Phrase phrase, boolean bold) {
        GC gc = new GC(text);
        int width = 0;
        for (Chapter.Run run : phrase.runs()) {
            gc.setFont(
                    run.code()
                            ? JFaceResources.getTextFont()
                            : bold || run.bold()
                                    ? JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT)
                                    : text.getFont());
            width += gc.stringExtent(run.text()).x;
        }
        gc.dispose();
        return width;
    }

    private void phrase(Chapter.Phrase phrase, boolean bold) {
        phrase.runs().forEach(run -> run(run, bold));
    }

    private void run(Chapter.Run run, boolean bold) {
        StyleRange style = new StyleRange(
                content.length(), run.text().length(), null, null, bold || run.bold() ? SWT.BOLD : SWT.NORMAL);
        style.font = run.code() ? JFaceResources.getTextFont() : null;
        if (!run.link().isEmpty()) {
            style.underline = true;
            style.underlineStyle = SWT.UNDERLINE_LINK;
            style.foreground = JFaceColors.getHyperlinkText(text.getDisplay());
            style.data = run.link();
        }
        styles.add(style);
        content.append(run.text());
    }

    /** Above the line that comes next. */
    private void space(int pixels) {
        int at = line;
        lineSettings.add(() -> text.setLineVerticalIndent(at, pixels));
    }

    private void endLine(int indent, int wrapIndent, int... tabStops) {
        int at = line++;
        content.append('\n');
        lineSettings.add(() -> {
            text.setLineIndent(at, 1, indent);
            text.setLineWrapIndent(at, 1, wrapIndent);
            text.setLineTabStops(at, 1, tabStops.length == 0 ? null : tabStops);
        });
    }
}
