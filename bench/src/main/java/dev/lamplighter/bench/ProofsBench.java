package dev.lamplighter.bench;

import static dev.lamplighter.bench.Medians.median;

import dev.lamplighter.verify.InputCounts;
import dev.lamplighter.verify.Stopwatch;
import dev.lamplighter.verify.TestResult;
import dev.lamplighter.verify.plan.TestPlan;
import dev.lamplighter.verify.run.SpecRunner;
import dev.lamplighter.work.Job;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Times the workloads' claims, warm and on every core, beside a {@link PeerSimulator} that tries the same inputs. The arguments
 * are the number of rounds, of which the median counts, and the peer's command. The two take turns.
 *
 * <p>Our time includes compiling, judging the condition and finding the slowest input. The peer's has none of those.
 *
 * <p>Then it times whole commands on a claim that needs the SAT solver.
 */
public final class ProofsBench {
    /** On one core, a JIT that is still at work would slow the peer's turns too. */
    private static final double WARM_UP_SECONDS = 20;

    private static final double SECONDS_EACH = 1;

    private static final List<Workload> WITH_CLAIMS = List.of(Workload.ADDER, Workload.DIVIDER, Workload.MULTIPLIER);

    private static final Path HEX_ADDER = Path.of("../shared/circuits/hex-adder.yaml");

    private ProofsBench() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 5;
        Optional<PeerSimulator> peer = args.length > 1 ? Optional.of(new PeerSimulator(args[1])) : Optional.empty();
        System.out.printf(
                "| Claim | Lamplighter, cores: %d | Peer, same run | Ratio |%n|---|--:|--:|--:|%n",
                Runtime.getRuntime().availableProcessors());
        for (Workload workload : WITH_CLAIMS) {
            TestPlan plan = workload.plans().get(1);
            secondsPerProof(plan, WARM_UP_SECONDS);
            double[] ours = new double[rounds];
            double[] theirs = new double[rounds];
            for (int round = 0; round < rounds; round++) {
                ours[round] = secondsPerProof(plan, SECONDS_EACH);
                theirs[round] = peer.isPresent() ? peer.get().run(plan).secondsPerRun() : Double.NaN;
            }
            String beside = peer.isPresent()
                    ? "%,.0f ms | %.1f×".formatted(median(theirs) * 1e3, median(theirs) / median(ours))
                    : "- | -";
            System.out.printf("| %s | %.1f ms | %s |%n", workload, median(ours) * 1e3, beside);
        }
        timeSolver(rounds);
    }

    private static void timeSolver(int rounds) throws IOException, InterruptedException {
        String spec = Files.readString(HEX_ADDER)
                .replace("build: ", "build: " + HEX_ADDER.toAbsolutePath().getParent() + "/");
        System.out.printf("%n| Hex adder, in 1 GB | Processor time | Elapsed |%n|---|--:|--:|%n");
        timeCommand("Proved", spec, "True for 4,294,967,296 inputs", rounds);
        timeCommand(
                "False for one pair",
                spec.replace("a + b", "a + b + (a == 48813 && b == 31337)"),
                "is false for {a: 48813, b: 31337}",
                rounds);
    }

    private static void timeCommand(String name, String spec, String expected, int rounds)
            throws IOException, InterruptedException {
        Path file = Files.writeString(Files.createTempFile("claim", ".yaml"), spec);
        double[] processor = new double[rounds];
        double[] elapsed = new double[rounds];
        try {
            for (int round = 0; round < rounds; round++) {
                WholeCommand run = WholeCommand.run(List.of("-Xmx1g"), List.of("test", file.toString()));
                if (!run.output().contains(expected)) {
                    throw new IllegalStateException(run.output());
                }
                processor[round] = run.processorSeconds();
                elapsed[round] = run.elapsedSeconds();
            }
        } finally {
            Files.delete(file);
        }
        System.out.printf("| %s | %.1f s | %.1f s |%n", name, median(processor), median(elapsed));
    }

    private static double secondsPerProof(TestPlan plan, double seconds) {
        Stopwatch watch = Stopwatch.start();
        int proofs = 0;
        for (; watch.seconds() < seconds; proofs++) {
            TestResult result = SpecRunner.DEFAULT.run(plan, Job.unlimited());
            if (!result.passed()
                    || result.counts().flatMap(InputCounts::settling).isEmpty()) {
                throw new IllegalStateException(result.name() + ": " + result.details());
            }
        }
        return watch.seconds() / proofs;
    }
}
