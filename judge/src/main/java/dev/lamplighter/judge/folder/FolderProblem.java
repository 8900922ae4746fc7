package dev.lamplighter.judge.folder;

import dev.lamplighter.input.InputException;
import dev.lamplighter.judge.cases.InputReductions;
import dev.lamplighter.judge.cases.InputVariations;
import dev.lamplighter.judge.cases.TokenizedInput;
import dev.lamplighter.judge.problem.CaseBatch;
import dev.lamplighter.judge.problem.HuntStage;
import dev.lamplighter.judge.problem.Judgement;
import dev.lamplighter.judge.problem.Problem;
import dev.lamplighter.judge.program.BuiltProgram;
import dev.lamplighter.judge.program.JudgeVerdict;
import dev.lamplighter.judge.program.OutputEscapes;
import dev.lamplighter.judge.program.ProgramRun;
import dev.lamplighter.text.Message;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A problem whose cases come from its own programs. Every case has passed its validator and has been answered. */
public final class FolderProblem implements Problem<TextCase> {
    private static final int SAMPLES = 3;
    /** After the right solution has run out of time so often, a stage makes smaller cases, or no more. */
    private static final int MOST_TIMEOUTS = 4;

    /** How many new, tiny inputs shrinking tries besides the edits. */
    private static final int FRESH_STARTS = 120;

    /** Edits can miss a short failure of another shape, so shrinking also tries so many seeds of a quick generator. */
    private static final int SEEDS_IN_SHRINKING = 200;

    private static final int LONGEST_SHORT_INPUT = 4096;

    private final ProblemPrograms programs;
    private final InputValidator validator;
    private final Job job;
    private final SkippedInputs skipped;
    private final OutputJudge judge;
    private final MemoizedSupplier<List<TextCase>> samples = new MemoizedSupplier<>(this::checkedSamples);
    private final MemoizedSupplier<List<String>> examples = new MemoizedSupplier<>(this::examples);
    private final MemoizedSupplier<InputMaker> maker;
    private final RightAnswers answers;

    private final Map<Integer, Optional<String>> shortGenerated = new ConcurrentHashMap<>();

    public FolderProblem(ProblemPrograms programs, Job job) {
        this.programs = programs;
        this.validator = programs.validator();
        this.job = job;
        this.skipped = new SkippedInputs(job);
        this.answers = new RightAnswers(programs.right(), skipped, job);
        this.judge = new OutputJudge(programs, new MemoizedSupplier<>(this::ordinaryCases), skipped, job);
        this.maker = new MemoizedSupplier<>(() -> new InputMaker(validator, examples.get(), job));
    }

    @Override
    public List<CaseBatch<TextCase>> batches(long seed, int randomCases) {
        if (programs.files().metadata().outputOnly()) {
            return List.of(batch(HuntStage.GIVEN, 1, 1, index -> Optional.of("")));
        }
        List<Path> tests = programs.files().tests();
        InputMaker inputs = maker.get();
        if (!programs.files().givesInputs() && !inputs.canEdit() && !job.shouldStop()) {
            throw new InputException(
                    programs.files().validator().map(Path::toString).orElse(""), Messages.message("lacks.example"));
        }
        List<Supplier<Optional<String>>> extremes = inputs.extremes();
        List<Supplier<Optional<String>>> large = new ArrayList<>();
        programs.singleGenerators().forEach(single -> large.add(() -> generated(single, List.of())));
        large.addAll(inputs.large());
        int generated = programs.generators().isEmpty() ? 0 : randomCases;
        int drawn = validator.instrumented() ? randomCases : 0;
        int edited = inputs.canEdit() ? randomCases - drawn / 2 : 0;
        IntFunction<Random> random = CaseBatch.randoms(seed, randomCases + edited);
        return List.of(
                new CaseBatch<>(HuntStage.GIVEN, tests.size(), 1, index -> given(tests.get(index))),
                batch(HuntStage.GENERATED, generated, 1, index -> generated((seed - 1) * generated + index + 1)),
                batch(HuntStage.DRAWN, drawn, 2, index -> inputs.drawn(random.apply(index), isSlow(HuntStage.DRAWN))),
                batch(
                        HuntStage.EXTREMES,
                        extremes.size(),
                        2,
                        index -> extremes.get(index).get()),
                batch(
                        HuntStage.EDITED,
                        edited,
                        4,
                        index -> isSlow(HuntStage.EDITED)
                                ? Optional.empty()
                                : inputs.edited(random.apply(randomCases + index))),
                batch(
                        HuntStage.LARGE,
                        large.size(),
                        24,
                        index -> answers.timeouts(HuntStage.LARGE) > 0
                                ? Optional.empty()
                                : large.get(index).get()));
    }

    private CaseBatch<TextCase> batch(
            HuntStage stage, int count, int period, IntFunction<Optional<String>> validInputs) {
        return new CaseBatch<>(
                stage, count, period, index -> validInputs.apply(index).flatMap(input -> answered(input, stage)));
    }

    private boolean isSlow(HuntStage stage) {
        return answers.timeouts(stage) >= MOST_TIMEOUTS;
    }

    @Override
    public List<TextCase> samples() {
        return samples.get();
    }

    /** A right solution that is wrong on a sample would make every verdict worthless. */
    private List<TextCase> checkedSamples() {
        List<TextCase> checked = new ArrayList<>();
        for (Path file : programs.files().tests().stream().limit(SAMPLES).toList()) {
            Optional<TextCase> sample = given(file);
            sample.ifPresent(checked::add);
            sample.filter(given -> given.source().isEmpty())
                    .flatMap(given ->
                            answers.run(given.input(), HuntStage.GIVEN).flatMap(run -> judge.compare(given, run)))
                    .map(Judgement::verdict)
                    .filter(verdict -> verdict == JudgeVerdict.WA || verdict == JudgeVerdict.RE)
                    .ifPresent(verdict -> {
                        throw new InputException(
                                programs.right().source().name(), Messages.message("right.wrong", file, verdict));
                    });
        }
        return checked;
    }

    private List<TextCase> ordinaryCases() {
        Stream<String> generated =
                examples.get().stream().skip(samples().size()).limit(8);
        return Stream.concat(
                        samples().stream(), generated.flatMap(input -> answered(input, HuntStage.GENERATED).stream()))
                .toList();
    }

    /** Returns valid inputs to edit, and to learn the shape of an input from. */
    private List<String> examples() {
        return Stream.concat(
                        samples().stream().map(TextCase::input),
                        LongStream.rangeClosed(1, programs.generators().isEmpty() ? 0 : 12)
                                .boxed()
                                .flatMap(seed -> generated(seed).stream()))
                .toList();
    }

    @Override
    public TextCase read(String source, String text) {
        String input = validator
                .accepted(text, job)
                .orElseThrow(() -> job.shouldStop()
                        ? new UndecidedException(Messages.message("stopped"))
                        : new InputException(
                                source,
                                Messages.message(
                                        "saved.invalid",
                                        validator.objection(text, job).orElse(""))));
        return answered(input, HuntStage.GIVEN)
                .orElseThrow(() -> job.shouldStop()
                        ? new UndecidedException(Messages.message("stopped"))
                        : new InputException(
                                source,
                                Messages.message(
                                        "saved.unanswered",
                                        programs.right().source().name())));
    }

    @Override
    public List<Message> caveats() {
        boolean unchecked =
                validator.program().isEmpty() && !programs.files().metadata().outputOnly();
        return Stream.concat(
                        unchecked ? Stream.of(Messages.message("no-validator")) : Stream.empty(),
                        skipped.messages().stream())
                .toList();
    }

    private Optional<TextCase> given(Path file) {
        String text = ProblemFiles.read(file);
        Optional<String> input = validator.accepted(text, job);
        if (input.isEmpty()) {
            skipped.countOnce(
                    "test.invalid",
                    file.toString(),
                    validator.objection(text, job).orElse(""));
        }
        return input.flatMap(valid -> ProblemFiles.answerTo(file)
                .map(answer -> new TextCase(
                        this, valid, OutputEscapes.encoded(ProblemFiles.read(answer)), Optional.empty(), true))
                .or(() -> answered(valid, HuntStage.GIVEN)));
    }

    /** The generators take turns. */
    private Optional<String> generated(long seed) {
        List<BuiltProgram> generators = programs.generators();
        return generated(
                generators.get(Math.floorMod(seed, generators.size())),
                List.of(Integer.toString(Math.floorMod(seed, Integer.MAX_VALUE))));
    }

    private Optional<String> generated(BuiltProgram generator, List<String> arguments) {
        return generator.run(arguments, Map.of(), "", job::shouldStop).flatMap(run -> {
            Optional<String> input = run.endedWell() ? validator.accepted(run.text(), job) : Optional.empty();
            if (!run.endedWell()) {
                skipped.count("generator.failed", generator, run.verdict("") + " " + run.lastWords());
            } else if (input.isEmpty()) {
                skipped.count(
                        "generator.invalid",
                        generator,
                        validator.objection(run.text(), job).orElse(""));
            }
            return input;
        });
    }

    /** Returns a case that is made from a failing one, and so is given all the time that it needs. */
    private Optional<TextCase> made(Optional<String> validInput) {
        return validInput.flatMap(input -> answered(input, HuntStage.SAVED));
    }

    private Optional<TextCase> answered(String input, HuntStage stage) {
        boolean official = stage == HuntStage.GIVEN || stage == HuntStage.GENERATED;
        return answers.run(input, stage)
                .filter(ProgramRun::endedWell)
                .map(run -> new TextCase(this, input, run.output(), Optional.of(run), official));
    }

    Optional<Judgement> judge(TextCase given, ProgramRun run) {
        return judge.judge(given, run);
    }

    List<Supplier<Optional<TextCase>>> reductions(TextCase given) {
        if (given.input().isEmpty()) {
            return List.of();
        }
        InputMaker inputs = maker.get();
        int[] size = given.size();
        Predicate<String> smaller = input -> Arrays.compare(TextCase.sizeOf(input), size) < 0;
        List<Supplier<Optional<TextCase>>> reductions = new ArrayList<>();
        IntStream.range(0, validator.instrumented() ? FRESH_STARTS : 0)
                .forEach(index -> reductions.add(() -> made(inputs.tiny(index, smaller))));
        for (Supplier<TokenizedInput> edit : InputReductions.of(validator.tokens(given.input(), job))) {
            reductions.add(() -> made(inputs.valid(edit.get(), given.input().length(), smaller)));
        }
        boolean quick = examples.get().stream()
                        .skip(samples().size())
                        .mapToInt(String::length)
                        .max()
                        .orElse(Integer.MAX_VALUE)
                <= LONGEST_SHORT_INPUT;
        IntStream.rangeClosed(1, quick ? SEEDS_IN_SHRINKING : 0)
                .forEach(seed -> reductions.add(() -> shortGenerated
                        .computeIfAbsent(seed, this::generated)
                        .filter(smaller)
                        .flatMap(input -> answered(input, HuntStage.GENERATED))));
        return reductions;
    }

    /** The tests are independent if the answer to them all, in either order, is their answers one after another. */
    List<TextCase> tests(TextCase given) {
        List<TokenizedInput> edits = new InputVariations(validator.tokens(given.input(), job)).testsAloneAndReversed();
        List<TextCase> cases = edits.stream()
                .flatMap(edit -> made(validator.accepted(edit.text(), job)).stream())
                .toList();
        if (cases.isEmpty() || cases.size() < edits.size()) {
            return List.of();
        }
        List<TextCase> tests = cases.subList(0, cases.size() - 1);
        List<TextCase> backwards = new ArrayList<>(tests);
        Collections.reverse(backwards);
        boolean independent = words(tests).equals(words(List.of(given)))
                && words(backwards).equals(words(cases.subList(tests.size(), cases.size())));
        return independent ? tests : List.of();
    }

    /** The numbers in headings such as "Case #2:" are left out. */
    private static List<String> words(List<TextCase> cases) {
        return cases.stream()
                .flatMap(given ->
                        ProgramRun.tokens(given.answer().replaceAll("(?m)^([A-Za-z ]*[a-zA-Z] ?#?|#)\\d+", "$1"))
                                .stream())
                .toList();
    }
}
