package dev.lamplighter.bench.hunt;

import dev.lamplighter.input.InputException;
import dev.lamplighter.judge.folder.FolderProblem;
import dev.lamplighter.judge.folder.HelperBuilder;
import dev.lamplighter.judge.folder.ProblemCollection;
import dev.lamplighter.judge.folder.ProblemFiles;
import dev.lamplighter.judge.folder.ProblemPrograms;
import dev.lamplighter.judge.folder.TextCase;
import dev.lamplighter.judge.hunt.Hunt;
import dev.lamplighter.judge.hunt.HuntResult;
import dev.lamplighter.judge.hunt.HuntResult.Counterexample;
import dev.lamplighter.judge.problem.JudgedRun;
import dev.lamplighter.judge.program.BuildStyle;
import dev.lamplighter.judge.program.BuiltProgram;
import dev.lamplighter.judge.program.JudgeVerdict;
import dev.lamplighter.judge.program.Workspace;
import dev.lamplighter.judge.source.SourceFile;
import dev.lamplighter.puzzle.Seeds;
import dev.lamplighter.work.Job;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Hunts on a folder of problems, beside plain generator runs. The problems that have a right solution, a generator and
 * a validator are shuffled with a fixed seed, and a run takes a range of them.
 */
public final class FolderBench {
    private static final long SEED = 1;

    private final Workspace workspace;
    private final ProblemCollection collection;
    private final Duration time;
    private final Duration timeIfMissed;
    private final List<WrongResult> wrong = new ArrayList<>();
    private final List<Boolean> alarms = new ArrayList<>();

    /** What to hunt in each problem. */
    public enum Subject {
        /** Its first right solution with a slip in one line. */
        SLIPS,
        /** The same with an array that is too short or a variable that is too narrow, where it has one. */
        SIZES,
        /** Its {@code rejected_*} files whose names do not say that they are slow. Only problems with one are counted. */
        REJECTED,
        /** Its last right solution, which is taken out of the problem if there is another. */
        RIGHT,
        /** The same, in only the problems that have another. */
        SECOND
    }

    private record WrongResult(OptionalInt plain, OptionalInt hunt, boolean valid) {}

    /** The second time is for programs that the plain runs miss, many of which are not wrong at all. */
    public FolderBench(Workspace workspace, Path folder, Duration time, Duration timeIfMissed) {
        this.timeIfMissed = timeIfMissed;
        this.workspace = workspace;
        this.collection = new ProblemCollection(folder);
        this.time = time;
    }

    /** Prints a row for each program, and the totals. With no time, it only compiles, which fills the cache. */
    public void run(Subject subject, int from, int to) {
        List<Path> problems = new ArrayList<>(collection.problems());
        Collections.shuffle(problems, new Random(SEED));
        Iterator<Path> chosen = problems.stream()
                .filter(folder -> suits(subject, folder))
                .skip(from - 1L)
                .iterator();
        if (subject == Subject.RIGHT || subject == Subject.SECOND) {
            row("No.", "Problem", "Judged by", "Outcome", "Cases", "Seconds");
        } else {
            row(
                    "No.",
                    "Problem",
                    "Program",
                    "Plain: bytes",
                    "Hunt: verdict",
                    "bytes",
                    "cases",
                    "seconds",
                    "Diagnosis",
                    "Input");
        }
        for (int number = from; number <= to && chosen.hasNext(); number++) {
            Path folder = chosen.next();
            String label = number + " | " + folder.getFileName();
            try {
                switch (subject) {
                    case SLIPS -> slip(label, folder, Slips.ANY);
                    case SIZES -> slip(label, folder, Slips.OF_SIZE);
                    case REJECTED ->
                        rejected(folder)
                                .forEach(file -> compare(label, built(ProblemFiles.in(folder)), SourceFile.read(file)));
                    case RIGHT, SECOND -> right(label, ProblemFiles.in(folder));
                }
            } catch (InputException e) {
                row(label, "refused: " + e.getMessage().lines().findFirst().orElse(""));
            }
        }
        printTotals();
    }

    private static boolean suits(Subject subject, Path folder) {
        if (subject == Subject.REJECTED && rejected(folder).isEmpty()) {
            return false;
        }
        ProblemFiles files = ProblemFiles.in(folder);
        return files.rights().size() >= (subject == Subject.SECOND ? 2 : 1)
                && !files.generators().isEmpty()
                && files.validator().isPresent();
    }

    private static List<Path> rejected(Path folder) {
        return Stream.of(Objects.requireNonNull(folder.toFile().list()))
                .filter(name ->
                        name.startsWith("rejected") && !name.matches(".*_(bf|bt|naive|tle|slow|n3|nocut|rec)\\..*"))
                .sorted()
                .map(folder::resolve)
                .toList();
    }

    private ProblemPrograms built(ProblemFiles files) {
        files.requireEnough("");
        return ProblemPrograms.build(files, new HelperBuilder(workspace, Optional.of(collection)), Job.unlimited());
    }

    private BuiltProgram built(SourceFile source, ProblemFiles files) {
        return workspace.helper(
                source, BuildStyle.Plain.JUDGED, files.metadata().limitsFor(source.knownLanguage()), Job.unlimited());
    }

    /** Takes the first slip that compiles. */
    private void slip(String label, Path folder, List<List<String>> kinds) {
        ProblemPrograms programs = built(ProblemFiles.in(folder));
        for (SourceFile slip : Slips.in(
                programs.right().source(),
                kinds,
                Seeds.random(String.valueOf(folder.getFileName()).hashCode()))) {
            try {
                built(slip, programs.files());
            } catch (InputException doesNotCompile) {
                continue;
            }
            compare(label, programs, slip);
            return;
        }
    }

    private void compare(String label, ProblemPrograms programs, SourceFile source) {
        BuiltProgram program = built(source, programs.files());
        String name = new File(source.name()).getName();
        if (time.isZero()) {
            programs.right().sanitised(Job.unlimited());
            return;
        }
        Optional<JudgedRun<TextCase>> shortest = PlainSeeds.shortestFailure(programs, program);
        if (shortest.filter(FolderBench::isOverLimit).isPresent()) {
            row(label, name, "slow");
            return;
        }
        OptionalInt plain = shortest.stream()
                .mapToInt(failure -> failure.given().input().length())
                .findFirst();
        Job job = Job.within(plain.isPresent() ? time : timeIfMissed);
        HuntResult result = new Hunt<>(new FolderProblem(programs, job), program, job).search(1, Hunt.RANDOM_CASES);
        String seconds = seconds(job);
        Optional<Counterexample> found = result.counterexample();
        OptionalInt bytes = found.stream()
                .mapToInt(failure -> failure.judged().given().input().length())
                .findFirst();
        boolean valid = found.stream()
                .allMatch(failure -> programs.validator()
                        .objection(failure.judged().given().input(), Job.unlimited())
                        .isEmpty());
        if (plain.isPresent()
                || found.filter(failure -> isOverLimit(failure.judged())).isEmpty()) {
            wrong.add(new WrongResult(plain, bytes, valid));
        }
        row(
                label,
                name,
                plain.orElse(0),
                found.map(failure -> failure.judged().verdict()
                                + (failure.minimal() ? "" : " (stopped)")
                                + (valid ? "" : " (invalid)"))
                        .orElse("none"),
                bytes.orElse(0),
                result.tried(),
                seconds,
                found.map(failure -> failure.diagnosis().rules()).orElse(List.of()),
                found.map(FolderBench::shortInput).orElse(""));
    }

    private static String shortInput(Counterexample found) {
        String input = found.judged().given().input();
        return input.length() <= 60 ? input.replace('\n', '/') : "";
    }

    private static boolean isOverLimit(JudgedRun<?> judged) {
        return judged.verdict() == JudgeVerdict.TLE || judged.verdict() == JudgeVerdict.MLE;
    }

    private void right(String label, ProblemFiles files) {
        int last = files.rights().size() - 1;
        ProblemPrograms programs = built(files.with(new ProblemFiles(
                files.metadata(),
                files.rights().subList(0, last),
                List.of(),
                List.of(),
                List.of(),
                Optional.empty(),
                Optional.empty())));
        BuiltProgram program = built(SourceFile.read(files.rights().get(last)), files);
        if (!time.isZero()) {
            Job job = Job.within(time);
            HuntResult result = new Hunt<>(new FolderProblem(programs, job), program, job).search(1, Hunt.RANDOM_CASES);
            if (result.tried() > 0) {
                alarms.add(result.counterexample().isPresent());
            }
            row(
                    label,
                    last > 0 ? "another" : "itself",
                    result.counterexample()
                            .map(found -> found.judged().verdict() + " " + shortInput(found))
                            .orElse("passes"),
                    result.stages(),
                    seconds(job));
        }
    }

    private void printTotals() {
        if (!alarms.isEmpty()) {
            System.out.printf(
                    "%nAlarms on %d right solutions: %d.%n", alarms.size(), Collections.frequency(alarms, true));
        }
        if (!wrong.isEmpty()) {
            double logRatio = wrong.stream()
                    .filter(result ->
                            result.plain().isPresent() && result.hunt().isPresent())
                    .mapToDouble(result -> Math.log((double) result.hunt().orElseThrow()
                            / result.plain().orElseThrow()))
                    .average()
                    .orElse(Double.NaN);
            System.out.printf(
                    Locale.ROOT,
                    "%nCaught by both: %d; by the hunt alone: %d; by plain runs alone: %d; by neither: %d. Size: %.2f of the plain runs'. Invalid inputs: %d.%n",
                    caught(true, true),
                    caught(false, true),
                    caught(true, false),
                    caught(false, false),
                    Math.exp(logRatio),
                    wrong.stream().filter(result -> !result.valid()).count());
        }
    }

    private long caught(boolean plain, boolean hunt) {
        return wrong.stream()
                .filter(result ->
                        result.plain().isPresent() == plain && result.hunt().isPresent() == hunt)
                .count();
    }

    private static String seconds(Job job) {
        return String.format(Locale.ROOT, "%.1f", job.elapsed().toMillis() / 1e3);
    }

    /** Prints one row of a table in Markdown. */
    public static void row(Object... cells) {
        System.out.println(Stream.of(cells).map(String::valueOf).collect(Collectors.joining(" | ", "| ", " |")));
    }
}
