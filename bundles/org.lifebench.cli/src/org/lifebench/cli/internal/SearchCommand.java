package org.lifebench.cli.internal;

import java.math.BigInteger;
import java.util.Locale;
import org.lifebench.analysis.Haul;
import org.lifebench.analysis.SoupSearch;
import org.lifebench.analysis.Symmetry;
import org.lifebench.cli.Status;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code lifebench search}. */
public final class SearchCommand extends HaulCommand {
    /** So that every soup's number is exact in JSON. */
    private static final int INDEX_BITS = 53;

    @Option(names = "--rule", paramLabel = "RULE", description = "Life by default.")
    String rule = "B3/S23";

    @Option(
            names = "--symmetry",
            paramLabel = "S",
            description = "C1 by default; or such as C2_4, C4_1, D2_+1, D2_x, D4_+2 or D8_4.")
    String symmetry = Symmetry.C1.label();

    @Option(
            names = "--seed",
            required = true,
            paramLabel = "TEXT",
            description = "With a soup's number, this decides its cells.")
    String seed = "";

    @Option(names = "--from", paramLabel = "I", description = "The first soup's number; 0 by default.")
    BigInteger from = BigInteger.ZERO;

    @Option(names = "--soups", required = true, paramLabel = "N", description = "How many.")
    BigInteger soups = BigInteger.ZERO;

    @Mixin
    BudgetOptions limits = new BudgetOptions();

    @Override
    public Integer call() throws LifeException {
        SoupSearch search = search();
        checkOutput(search.outline());
        long began = System.nanoTime();
        Haul haul;
        try (ProgressLine progress = new ProgressLine(terminal(), BigInteger.ZERO, soups, "soup")) {
            haul = search.run(limits.budget(this), progress);
        }
        deliver(
                haul,
                String.format(
                        Locale.ROOT, " (%,.0f soups a second)", haul.soups() * 1e9 / (System.nanoTime() - began)));
        return Status.OK;
    }

    private SoupSearch search() {
        if (from.add(soups).bitLength() > INDEX_BITS) {
            throw usage("soups are numbered below 2^" + INDEX_BITS);
        }
        try {
            Context context = context(terminal()::complain);
            return new SoupSearch(
                    context.emptyBoard(rule),
                    Symmetry.named(symmetry),
                    new Haul.Range(seed, from.longValue(), soups.longValue()),
                    context);
        } catch (LifeException fault) {
            throw usage(LifeException.describe(fault));
        }
    }
}
