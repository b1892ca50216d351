package org.lifebench.ui.guide.internal;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/** One Markdown page of the manual, as blocks of styled runs that need no browser. */
record Chapter(String file, List<Block> blocks) {
    enum Kind {
        TITLE,
        HEADING,
        PARAGRAPH,
        ITEM,
        /** An item of a numbered list. */
        STEP,
        CODE,
        TABLE,
        PICTURE
    }

    /** @param link where it leads, or empty */
    record Run(String text, boolean bold, boolean code, String link) {}

    record Phrase(List<Run> runs) {
        String text() {
            return runs.stream().map(Run::text).collect(Collectors.joining());
        }
    }

    /**
     * Only a table has more than one row, or more than one phrase in a row. Its first row is the headings.
     *
     * @param picture the file of a picture, whose phrase is its caption; otherwise empty
     */
    record Block(Kind kind, List<List<Phrase>> rows, String picture) {
        Block(Kind kind, List<List<Phrase>> rows) {
            this(kind, rows, "");
        }

        Stream<Phrase> phrases() {
            return rows.stream().flatMap(List::stream);
        }

        String text() {
            return phrases().map(Phrase::text).collect(Collectors.joining(" "));
        }

        /** What follows the # of a link to this heading. */
        String anchor() {
            return text().toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
        }
    }

    static Chapter parse(String file, String markdown) {
        Node document = Parser.builder()
                .extensions(List.of(TablesExtension.create()))
                .build()
                .parse(markdown);
        return new Chapter(
                file,
                blocksOf(document).filter(block -> !block.text().isEmpty()).toList());
    }

    String title() {
        return blocks.getFirst().text();
    }

    boolean mentions(String words) {
        return blocks.stream()
                .anyMatch(block -> block.text().toLowerCase(Locale.ROOT).contains(words.toLowerCase(Locale.ROOT)));
    }

    /** As written, from top to bottom. */
    Stream<String> links() {
        return blocks.stream()
                .flatMap(Block::phrases)
                .flatMap(phrase -> phrase.runs().stream())
                .map(Run::link)
                .filter(link -> !link.isEmpty());
    }

    private static Stream<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext);
    }

    private static Stream<Block> blocksOf(Node node) {
        return switch (node) {
            case Heading heading -> block(heading.getLevel() == 1 ? Kind.TITLE : Kind.HEADING, phraseOf(node));
            case Paragraph _
            when node.getFirstChild() instanceof Image image ->
                Stream.of(new Block(Kind.PICTURE, List.of(List.of(phraseOf(image))), image.getDestination()));
            case Paragraph _
            when node.getParent() instanceof ListItem item ->
                block(item.getParent() instanceof OrderedList ? Kind.STEP : Kind.ITEM, phraseOf(node));
            case Paragraph _ -> block(Kind.PARAGRAPH, phraseOf(node));
            case IndentedCodeBlock code -> listing(code.getLiteral());
            case FencedCodeBlock code -> listing(code.getLiteral());
            case TableBlock _ ->
                Stream.of(new Block(
                        Kind.TABLE,
                        children(node)
                                .flatMap(Chapter::children)
                                .map(row -> children(row).map(Chapter::phraseOf).toList())
                                .toList()));
            default -> children(node).flatMap(Chapter::blocksOf);
        };
    }

    private static Stream<Block> listing(String lines) {
        return block(Kind.CODE, new Phrase(List.of(new Run(lines.stripTrailing(), false, true, ""))));
    }

    private static Stream<Block> block(Kind kind, Phrase phrase) {
        return Stream.of(new Block(kind, List.of(List.of(phrase))));
    }

    private static Phrase phraseOf(Node node) {
        return new Phrase(runsOf(node, false, "").toList());
    }

    private static Stream<Run> runsOf(Node node, boolean bold, String link) {
        return switch (node) {
            case Text text -> Stream.of(new Run(text.getLiteral(), bold, false, link));
            case Code code -> Stream.of(new Run(code.getLiteral(), bold, true, link));
            case SoftLineBreak _ -> Stream.of(new Run(" ", bold, false, link));
            default ->
                children(node)
                        .flatMap(child -> runsOf(
                                child,
                                bold || node instanceof StrongEmphasis || node instanceof Emphasis,
                                node instanceof Link target ? target.getDestination() : link));
        };
    }
}
