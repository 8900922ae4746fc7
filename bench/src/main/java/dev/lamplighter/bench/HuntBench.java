package dev.lamplighter.bench;

import static dev.lamplighter.bench.hunt.FolderBench.row;

import dev.lamplighter.bench.hunt.FaultySolution;
import dev.lamplighter.bench.hunt.FolderBench;
import dev.lamplighter.bench.hunt.PlainRandom;
import dev.lamplighter.hunt.lamps.LampsProblem;
import dev.lamplighter.hunt.pipes.PipesProblem;
import dev.lamplighter.judge.hunt.Hunt;
import dev.lamplighter.judge.hunt.HuntResult;
import dev.lamplighter.judge.hunt.HuntResult.Counterexample;
import dev.lamplighter.judge.problem.Problem;
import dev.lamplighter.judge.program.BuildCache;
import dev.lamplighter.judge.program.ProgramRun;
import dev.lamplighter.judge.program.RunLimits;
import dev.lamplighter.judge.program.RunnableProgram;
import dev.lamplighter.judge.program.Workspace;
import dev.lamplighter.judge.source.SourceFile;
import dev.lamplighter.pipes.MapClass;
import dev.lamplighter.work.Job;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;

/**
 * {@code hunt [REGEX]} hunts the project's faulty solutions, and plain random inputs try the same. {@code hunt seeds N
 * FILE...} hunts each file with N seeds; a file whose name starts with "pipes" is a solution to that puzzle. {@code hunt slips|sizes|rejected|right|second FOLDER FROM TO SECONDS [SECONDS]} runs {@link FolderBench}.
 */
public final class HuntBench {
    /** Stands in for the time limit, so that a busy machine gives the same table. */
    private static final int MOST_RUNS = 2_500;

    private HuntBench() {}

    public static void main(String[] args) throws IOException {
        try (Workspace workspace = Workspace.open(BuildCache.of(System.getenv()))) {
            if (args.length >= 5 && args[0].matches("slips|sizes|rejected|right|second")) {
                new FolderBench(
                                workspace,
                                Path.of(args[1]),
                                Duration.ofSeconds(Long.parseLong(args[4])),
                                Duration.ofSeconds(Long.parseLong(args[args.length - 1])))
                        .run(
                                FolderBench.Subject.valueOf(args[0].toUpperCase(Locale.ROOT)),
                                Integer.parseInt(args[2]),
                                Integer.parseInt(args[3]));
            } else if (args.length > 2 && args[0].equals("seeds")) {
                seeds(workspace, Integer.parseInt(args[1]), List.of(args).subList(2, args.length));
            } else {
                faults(workspace, args.length > 0 ? args[0] : "");
            }
        }
    }

    private static void faults(Workspace workspace, String regex) throws IOException {
        List<FaultySolution> faults = FaultySolution.all(Path.of(FaultySolution.FOLDER)).stream()
                .filter(fault -> (fault.source().name() + " " + fault.name()).matches(".*(" + regex + ").*"))
                .toList();
        row("Program", "Fault", "Verdict", "Diagnosis", "Hunt: runs", "size", "Random: runs", "size");
        row("---", "---", "---", "---", "--:", "--:", "--:", "--:");
        int caught = 0;
        int asExpected = 0;
        int caughtAtRandom = 0;
        for (FaultySolution fault : faults) {
            RunnableProgram program = workspace.build(fault.source(), RunLimits.DEFAULT, Job.unlimited());
            boolean pipes = fault.source().name().startsWith("pipes");
            HuntResult outcome = hunt(program, pipes, fault.mapClass(), 1);
            Optional<Counterexample> found = outcome.counterexample();
            Optional<PlainRandom.Failure> plain = PlainRandom.firstFailure(program, pipes, fault.mapClass());
            boolean expected =
                    found.filter(failure -> isExpected(failure, fault)).isPresent();
            caught += found.isPresent() ? 1 : 0;
            asExpected += expected ? 1 : 0;
            caughtAtRandom += plain.isPresent() ? 1 : 0;
            row(
                    fault.source().name(),
                    fault.name(),
                    found.map(failure -> failure.judged().verdict().name()).orElse("missed"),
                    found.map(HuntBench::diagnosis).orElse("") + (expected ? "" : " (unexpected)"),
                    outcome.tried(),
                    found.map(failure -> size(failure) + (failure.minimal() ? "" : " (stopped)"))
                            .orElse(""),
                    plain.map(failure -> "" + failure.runs()).orElse("over " + PlainRandom.MOST_RUNS),
                    plain.map(failure -> "" + failure.size()).orElse(""));
        }
        System.out.printf(
                "%nOf %d faults the hunt caught %d, %d with the expected verdict and diagnosis; random inputs caught %d.%n",
                faults.size(), caught, asExpected, caughtAtRandom);
    }

    private static boolean isExpected(Counterexample found, FaultySolution fault) {
        return found.judged().verdict() == fault.verdict()
                && Set.copyOf(found.diagnosis().rules()).equals(fault.diagnosis());
    }

    private static void seeds(Workspace workspace, int seeds, List<String> files) {
        row("Program", "Outcome and number of seeds", "Slowest hunt");
        row("---", "---", "--:");
        for (String file : files) {
            String name = String.valueOf(Path.of(file).getFileName());
            RunnableProgram program =
                    workspace.build(SourceFile.read(Path.of(file)), RunLimits.DEFAULT, Job.unlimited());
            Map<String, Integer> outcomes = new TreeMap<>();
            long slowest = 0;
            for (int seed = 1; seed <= seeds; seed++) {
                long start = System.nanoTime();
                HuntResult outcome = hunt(program, name.startsWith("pipes"), MapClass.STRICT, seed);
                slowest = Math.max(slowest, System.nanoTime() - start);
                outcomes.merge(
                        outcome.counterexample()
                                .map(found -> "size " + size(found) + ", " + diagnosis(found))
                                .orElse("passes"),
                        1,
                        Integer::sum);
            }
            row(name, outcomes, String.format(Locale.ROOT, "%.1f s", slowest / 1e9));
        }
    }

    private static HuntResult hunt(RunnableProgram program, boolean pipes, MapClass widest, long seed) {
        Problem<?> problem = pipes ? new PipesProblem(widest) : new LampsProblem();
        AtomicInteger runs = new AtomicInteger();
        Job job = Job.unlimited();
        RunnableProgram counted = new RunnableProgram() {
            @Override
            public Optional<ProgramRun> run(String input, BooleanSupplier abandoned) {
                if (runs.incrementAndGet() > MOST_RUNS) {
                    job.cancel();
                }
                return program.run(input, abandoned);
            }

            @Override
            public Optional<Redirected> withoutFiles(Job later) {
                return program.withoutFiles(later);
            }

            @Override
            public Optional<RunnableProgram> sanitised(Job later) {
                return program.sanitised(later);
            }
        };
        return new Hunt<>(problem, counted, job).search(seed, Hunt.RANDOM_CASES);
    }

    private static int size(Counterexample found) {
        return found.judged().given().size()[0];
    }

    private static String diagnosis(Counterexample found) {
        List<String> rules = found.diagnosis().rules();
        return rules.isEmpty() ? "none" : String.join(" + ", rules);
    }
}
