package org.lifebench.cli.internal;

import java.util.Locale;
import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.cli.Subcommand;
import org.lifebench.core.spi.Budget;
import picocli.CommandLine.Option;

/** The options that limit an engine. The start script reads {@code --memory} too, to size the heap. */
final class BudgetOptions {
    private static final int MOST_THREADS = 1024;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Use this many threads. By default, one for each core.")
    int threads = Budget.standard().threads();

    @Option(
            names = "--memory",
            paramLabel = "SIZE",
            description = "Stay inside this much memory, such as 512m or 4g. By default, half of the machine's.")
    @Nullable
    String memory;

    Budget budget(Subcommand command) {
        if (threads < 1 || threads > MOST_THREADS) {
            throw command.usage("--threads must be from 1 to " + MOST_THREADS);
        }
        // More threads than cores would only wait for each other.
        int running = Math.min(threads, Budget.standard().threads());
        String size = memory;
        if (size == null) {
            return Budget.standard().withThreads(running);
        }
        if (!size.matches("(?i)[1-9][0-9]{0,5}[mg]b?")) {
            throw command.usage("--memory takes a size in megabytes or gigabytes, such as 512m or 4g");
        }
        int shift = size.toLowerCase(Locale.ROOT).contains("g") ? 30 : 20;
        return new Budget(running, Long.parseLong(size.replaceAll("\\D", "")) << shift);
    }
}
