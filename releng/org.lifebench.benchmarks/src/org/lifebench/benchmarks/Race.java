package org.lifebench.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Races {@code lifebench run} against {@code bgolly}, and prints the rows of the manual's table. Stepping time is a run less a run
 * of no generations, so starting and reading drop out for both, and the JIT's warming stays in.
 */
public final class Race {
    private static final int ROUNDS = 2;

    private final String lifebench;
    private final String bgolly;
    private final Path gollyFiles;
    private final Path scratch;

    private Race(String lifebench, String bgolly, Path gollyFiles, Path scratch) {
        this.lifebench = lifebench;
        this.bgolly = bgolly;
        this.gollyFiles = gollyFiles;
        this.scratch = scratch;
    }

    /** Takes the two programs, the folder of Golly's patterns and rules, a scratch folder, and any {@link Workload}s. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Race race = new Race(arguments[0], arguments[1], Path.of(arguments[2]), Path.of(arguments[3]));
        List<Workload> named = Stream.of(arguments).skip(4).map(Workload::parse).toList();
        System.out.println(
                "| Workload | Generations | Ours, s | Golly, s | Stepping | Whole process | MB, ours / Golly's |");
        System.out.println("|---|---|---|---|---|---|---|");
        for (Workload workload : named.isEmpty() ? Workload.STANDARD : named) {
            System.out.println(race.row(workload));
        }
    }

    private String row(Workload workload) throws IOException, InterruptedException {
        Path patterns = gollyFiles.resolve("Patterns");
        String rules = gollyFiles.resolve("Rules") + "/";
        String ourFile =
                workload.ours().file(patterns, scratch.resolve("ours.rle")).toString();
        String gollysFile =
                workload.gollys().file(patterns, scratch.resolve("golly.rle")).toString();
        List<String> ours = List.of(lifebench, "run", "--json", "--rules-dir", rules, "-g");
        List<String> golly = List.of(
                bgolly,
                "-q",
                "-q",
                "-M",
                "4000",
                "-s",
                rules,
                "-a",
                workload.algorithm(),
                "-i",
                "" + workload.step(),
                "-m");
        TimedRun ourWhole = best(ours, workload.generations(), ourFile);
        TimedRun gollysWhole = best(golly, workload.generations(), gollysFile);
        double reported = Double.parseDouble(ourWhole.printed().replaceAll("(?s).*\"seconds\":([^,}]+).*", "$1"));
        double ourStepping =
                Math.max(reported, ourWhole.seconds() - best(ours, 0, ourFile).seconds());
        double gollysStepping =
                gollysWhole.seconds() - best(golly, 0, gollysFile).seconds();
        return String.format(
                Locale.ROOT,
                "| %s | %,d | %.2f | %.2f | %.1f× | %.1f× | %d / %d |",
                workload.name(),
                workload.generations(),
                ourStepping,
                gollysStepping,
                gollysStepping / ourStepping,
                gollysWhole.seconds() / ourWhole.seconds(),
                ourWhole.megabytes(),
                gollysWhole.megabytes());
    }

    private TimedRun best(List<String> start, long generations, String file) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(start);
        command.addAll(List.of(String.valueOf(generations), file));
        List<TimedRun> runs = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            runs.add(TimedRun.of(command, scratch.resolve("printed.txt")));
        }
        return runs.stream().min(Comparator.comparingDouble(TimedRun::seconds)).orElseThrow();
    }
}
