package org.lifebench.ui.guide.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class ManualTest {
    @Test
    void everyPageOfTheDocsIsAChapterAndEveryLinkLeadsSomewhere() throws IOException {
        Manual manual = Manual.load();
        try (Stream<Path> pages = Files.list(Path.of("../../docs"))) {
            assertEquals(
                    pages.map(page -> page.getFileName().toString())
                            .filter(name -> name.endsWith(".md"))
                            .collect(Collectors.toSet()),
                    manual.chapters().stream()
                            .map(Chapter::file)
                            .filter(file -> !Files.exists(Path.of("../..", file)))
                            .collect(Collectors.toSet()));
        }
        for (Chapter chapter : manual.chapters()) {
            for (Chapter.Block block : chapter.blocks()) {
                assertTrue(
                        block.picture().isEmpty() || ImageIO.read(Manual.find(block.picture())) != null,
                        block.picture());
            }
            chapter.links()
                    .forEach(link -> assertTrue(
                            manual.target(chapter, link)
                                    .filter(target -> Manual.anchorOf(link).isEmpty()
                                            || target.blocks().stream()
                                                    .anyMatch(block ->
                                                            block.anchor().equals(Manual.anchorOf(link))))
                                    .isPresent(),
                            chapter.file() + " links to " + link));
        }
    }

    @Test
    void markdownBecomesBlocksOfRuns() {
        Chapter chapter = Chapter.parse(
                "a.md", "# T\n\n![x](y.png)\n\n- **a\n  `b`**\n\n| h | i |\n|---|---|\n| [c](d.md) | e |\n");
        assertEquals(
                List.of("TITLE T", "PICTURE x", "ITEM a b", "TABLE h i c e"),
                chapter.blocks().stream()
                        .map(block -> block.kind() + " " + block.text())
                        .toList());
        assertEquals(
                new Chapter.Run("b", true, true, ""),
                chapter.blocks()
                        .get(2)
                        .phrases()
                        .findFirst()
                        .orElseThrow()
                        .runs()
                        .getLast());
        assertEquals(List.of("d.md"), chapter.links().toList());
    }
}
