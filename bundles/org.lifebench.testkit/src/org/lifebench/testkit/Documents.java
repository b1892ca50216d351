package org.lifebench.testkit;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.lifebench.core.Board;
import org.lifebench.core.Description;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.PatternBuilder;

/** Seeded documents for the format tests. */
public final class Documents {
    public static final List<String> FORMATS =
            List.of("rle", "macrocell", "mcell", "life105", "life106", "plaintext", "box");

    public static final List<String> RULES = List.of(
            "B3/S23",
            "B36/S23",
            "B2-a/S12",
            "B03/S23",
            "B2/S34H",
            "MAPDhsddw",
            "W110",
            "345/2/4",
            "2/13/256",
            "LifeHistory",
            "NW3,NN2,ME1,HI5,RS3,RB4",
            "C0,NN,S3babbabbabba3b,B7ab3aba3b");

    /** Comments that would be cells, a header or a directive if they were not kept as comments. */
    private static final List<String> COMMENTS = List.of(
            "x = 3, y = 3, rule = B2/S",
            "bo$2bo$3o!",
            "#Life 1.06",
            "[M2] [code]",
            "Name: not a name",
            "  indented",
            "",
            "Zoë ✓",
            "XRLE Pos=1,1",
            "..OO",
            "IV #L 3A");

    private Documents() {}

    public static Document random(Random random, Installation installation) throws LifeException {
        String suffix =
                List.of("", "", "", ":T200,190", ":K300*+1,201", ":P0,400").get(random.nextInt(6));
        Board empty = installation.context.emptyBoard(RULES.get(random.nextInt(RULES.size())) + suffix);
        PatternBuilder cells = new PatternBuilder();
        for (int runs = random.nextInt(8) * random.nextInt(30); runs > 0; runs--) {
            cells.run(
                    random.nextInt(-90, 10),
                    -90 + runs * 7 % 211,
                    random.nextInt(1, random.nextBoolean() ? 3 : 80),
                    random.nextInt(1, empty.rule().states()));
        }
        List<String> comments = random.ints(random.nextInt(4), 0, COMMENTS.size())
                .mapToObj(COMMENTS::get)
                .toList();
        Board board = empty.withPattern(empty.topology().clip(cells.build()))
                .withGeneration(new BigInteger(random.nextInt(3) * 40, random));
        return new Document(
                board,
                new Description(
                        random.nextBoolean() ? "" : "A name", random.nextBoolean() ? "" : "Author: Å", comments));
    }
}
