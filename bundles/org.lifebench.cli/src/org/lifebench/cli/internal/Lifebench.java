package org.lifebench.cli.internal;

import java.io.PrintWriter;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.lifebench.core.Counts;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Catalog;
import org.lifebench.core.spi.OverBudgetException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The root of the commands. The boot jar opens the workbench when none of them is named. */
@Command(
        name = "lifebench",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        usageHelpWidth = 100,
        description = "A workbench for Conway's Life and other cellular automata.")
public final class Lifebench {
    private Lifebench() {}

    /** Returns the exit status. */
    public static int execute(Product product, Terminal terminal, List<String> arguments) {
        Catalog catalog = product.catalog();
        CommandLine root = new CommandLine(new Lifebench())
                .addSubcommand(new RunCommand(catalog, terminal))
                .addSubcommand(new ConvertCommand(catalog, terminal))
                .addSubcommand(new IdentifyCommand(catalog, terminal))
                .addSubcommand(new CensusCommand(catalog, terminal))
                .addSubcommand(new SearchCommand(catalog, terminal))
                .addSubcommand(new MergeCommand(catalog, terminal))
                .addSubcommand(new RenderCommand(catalog, terminal))
                .addSubcommand(new CheckCommand(catalog, terminal))
                .addSubcommand(new BenchCommand(catalog, terminal))
                .addSubcommand(new ListCommand(product, terminal))
                .addSubcommand(new PluginsCommand(product, terminal))
                .registerConverter(BigInteger.class, Lifebench::count)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOut(new PrintWriter(terminal.out(), true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(terminal.err(), true))
                .setParameterExceptionHandler((fault, _) -> {
                    terminal.complain(LifeException.describe(fault));
                    terminal.err()
                            .println("Try '"
                                    + fault.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
                    return Status.USAGE;
                })
                .setExecutionExceptionHandler((failure, _, _) -> {
                    terminal.complain(LifeException.describe(failure));
                    if (arguments.contains("--debug")) {
                        terminal.trace(failure);
                    }
                    return failure instanceof OverBudgetException ? Status.OUT_OF_MEMORY : Status.FAILED;
                });
        root.getCommandSpec()
                .version("Lifebench " + product.version())
                .usageMessage()
                .customSynopsis(
                        "lifebench [--workspace DIR] [--buffer FILE] [FILE...]   open the workbench",
                        "       lifebench COMMAND [--help]              run a command without it");
        return root.execute(arguments.toArray(new String[0]));
    }

    private static BigInteger count(String text) {
        try {
            return Counts.parse(text);
        } catch (LifeException fault) {
            throw new TypeConversionException(fault.getMessage());
        }
    }
}
