package dev.lamplighter.bench;

import static dev.lamplighter.bench.Medians.median;

import dev.lamplighter.verify.Stopwatch;
import dev.lamplighter.verify.plan.TestPlan;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * Times the whole of {@code lamplighter test} on the largest workloads, from a cold start and through the launcher: beside
 * ten tiles of each, and beside another checkout. The arguments are the number of rounds, of which the median counts, and
 * that checkout's launcher. The two sides of each ratio take turns.
 */
public final class CompileBench {
    private static final String LAUNCHER = "./lamplighter";
    private static final List<Workload> LARGEST = List.of(Workload.COMPUTER, Workload.LIFE);
    private static final int HEAP_MB_A_TILE = 384;
    private static final int TILES = 10;

    private CompileBench() {}

    private record Command(String launcher, Path spec, int tiles) {
        double seconds() throws IOException, InterruptedException {
            ProcessBuilder command = new ProcessBuilder(launcher, "test", spec.toString())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.INHERIT);
            command.environment().put("LAMPLIGHTER_OPTS", "-Xmx" + tiles * HEAP_MB_A_TILE + "m");
            Stopwatch watch = Stopwatch.start();
            if (command.start().waitFor() != 0) {
                throw new IOException(launcher + " did not pass " + spec);
            }
            return watch.seconds();
        }
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 3;
        System.out.printf("In a heap of %d MB a tile.%n", HEAP_MB_A_TILE);
        if (args.length > 1) {
            // A checkout's first run builds it.
            new Command(args[1], Workload.ADDER.spec(), 1).seconds();
            heading("This checkout", "The other");
            for (Workload workload : LARGEST) {
                row(
                        workload,
                        rounds,
                        new Command(LAUNCHER, workload.spec(), 1),
                        new Command(args[1], workload.spec(), 1));
            }
        }
        heading("One tile", "Ten tiles");
        for (Workload workload : LARGEST) {
            TestPlan plan = workload.plans().get(0);
            row(
                    workload,
                    rounds,
                    new Command(LAUNCHER, TiledSpec.write(plan, 1), 1),
                    new Command(LAUNCHER, TiledSpec.write(plan, TILES), TILES));
        }
    }

    private static void heading(String first, String second) {
        System.out.printf("%n| Build | %s | %s | Ratio |%n|---|--:|--:|--:|%n", first, second);
    }

    private static void row(Workload workload, int rounds, Command first, Command second)
            throws IOException, InterruptedException {
        double[] firsts = new double[rounds];
        double[] seconds = new double[rounds];
        for (int round = 0; round < rounds; round++) {
            firsts[round] = first.seconds();
            seconds[round] = second.seconds();
        }
        double one = median(firsts);
        double other = median(seconds);
        System.out.printf(Locale.ROOT, "| `%s` | %.2f s | %.2f s | %.2f× |%n", workload, one, other, other / one);
    }
}
