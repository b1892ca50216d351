package org.lifebench.cli.internal;

import com.google.gson.JsonObject;
import java.math.BigInteger;
import org.lifebench.analysis.Census;
import org.lifebench.analysis.HaulFile;
import org.lifebench.core.Board;
import org.lifebench.core.Counts;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import picocli.CommandLine.Option;

/** {@code lifebench census}. */
public final class CensusCommand extends InputCommand {
    @Option(
            names = {"-g", "--generations"},
            paramLabel = "N",
            description = "Count what there is after about this many, settled or not; 2^20 by default.")
    BigInteger generations = BigInteger.valueOf(Census.USUAL_GENERATIONS);

    @Override
    Reply answer(String input, Document document, Context context) throws LifeException {
        Board board = document.board();
        try (ProgressLine progress = new ProgressLine(terminal(), board.generation(), generations, "generation")) {
            Census census = Census.of(board, Values.capped(generations), context, progress);
            JsonObject reply = new JsonObject();
            reply.addProperty("rule", board.ruleText());
            reply.addProperty("soups", 1);
            reply.addProperty("settled", census.settled());
            reply.addProperty("generation", census.board().generation().toString());
            reply.add("objects", HaulFile.json(census.counts()));
            return new Reply(
                    reply,
                    (census.settled() ? "settled by" : "not settled at") + " generation "
                            + Counts.format(census.board().generation()),
                    Values.table(census.counts()));
        }
    }
}
