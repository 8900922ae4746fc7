package dev.lamplighter.verify.timing;

import static dev.lamplighter.verify.timing.Messages.message;

import dev.lamplighter.input.InputException;
import dev.lamplighter.spec.Port;
import dev.lamplighter.text.Message;
import dev.lamplighter.verify.Deadline;
import dev.lamplighter.verify.plan.Engine;
import dev.lamplighter.verify.plan.TestPlan;
import dev.lamplighter.verify.port.PortRole;
import dev.lamplighter.verify.proof.Procedure;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import dev.lamplighter.world.Pos;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Times a build: its delays, then its critical path, its rate, and the repeaters that could be shorter. */
public final class TimingAnalysis {
    private final Job job;
    private final TimedBuild build;
    private final DelaySurvey survey;
    private final List<Port> buttons;
    private final List<Message> notes = new ArrayList<>();
    private Optional<Throughput> throughput = Optional.empty();
    private Optional<ShorterRepeaters> shorter = Optional.empty();

    private TimingAnalysis(TestPlan plan, Engine engine, Job job) {
        this.job = job;
        build = new TimedBuild(plan, engine, job);
        survey = new DelaySurvey(new ChangeRunner(build, job));
        buttons = plan.pinout().ports(role -> role == PortRole.TRIGGER);
    }

    /**
     * Times the build of a {@link Procedure#plan} that has no steps.
     *
     * @throws InputException if no input is left to change
     * @throws UndecidedException if the build has a clock or a memory, does what is not simulated, or no output changes
     */
    public static Timing of(TestPlan plan, Engine engine, Job job) {
        return new TimingAnalysis(plan, engine, job).run();
    }

    private Timing run() {
        if (!buttons.isEmpty()) {
            ButtonCheck.requireNoEffect(build, buttons, job);
            notes.add(message("note.buttons", buttons.stream().map(Port::name).toList()));
        }
        if (build.plan.varied().isEmpty()) {
            throw new InputException(build.plan.claim().where().source(), message("no-inputs"));
        }
        Timing.Coverage coverage = measure(survey);
        if (survey.slowest().isEmpty()) {
            Deadline.check(job);
            throw new UndecidedException(message("still", survey.tried()));
        }
        if (build.stale) {
            notes.add(message("note.stale"));
        }
        InputChange slowest =
                new ChangeSearch(survey).simplified(survey.slowest().get(0), TimeShare.of(job, 8));
        CriticalPath path = CriticalPath.of(build, slowest, survey.delay());
        try {
            findRateAndRepeaters(path);
        } catch (UndecidedException stopped) {
            if (!job.shouldStop()) {
                throw stopped;
            }
            notes.add(message(throughput.isEmpty() ? "note.no-rate" : "note.no-advice"));
        }
        List<Timing.Output> outputs = IntStream.range(0, survey.outputs())
                .mapToObj(i ->
                        new Timing.Output(build.outputs.get(i), survey.delay(i), survey.slowest(i), survey.glitch(i)))
                .toList();
        return new Timing(
                build.plan.placedBuild(),
                build.inputs,
                outputs,
                coverage,
                path,
                throughput,
                shorter,
                List.copyOf(notes));
    }

    /** Fills a survey by the cheapest method that covers every change, or else with a sample. */
    static Timing.Coverage measure(DelaySurvey survey) {
        Job job = survey.runner.job;
        ChangeSearch search = new ChangeSearch(survey);
        boolean few = survey.runner.build.inputs.bits() <= ChangeSearch.FEW_BITS;
        if (few && search.runAll(TimeShare.of(job, 2))) {
            return coverage(survey, Timing.Method.ENUMERATION, Certainty.EVERYTHING);
        }
        search.sample(TimeShare.of(job, 4));
        Certainty proved = DelayProof.complete(survey, TimeShare.of(job, 3));
        if (proved != Certainty.EVERYTHING && !few && search.runAll(TimeShare.of(job, 2))) {
            return coverage(survey, Timing.Method.ENUMERATION, Certainty.EVERYTHING);
        }
        return coverage(survey, proved == Certainty.NOTHING ? Timing.Method.SAMPLE : Timing.Method.SAT, proved);
    }

    private static Timing.Coverage coverage(DelaySurvey survey, Timing.Method method, Certainty certainty) {
        long inputs = survey.runner.build.inputs.size();
        long tried = method == Timing.Method.ENUMERATION ? inputs * (inputs - 1) : survey.tried();
        return new Timing.Coverage(method, certainty, tried, survey.runner.engineUsed());
    }

    private void findRateAndRepeaters(CriticalPath path) {
        InputSequence stream = new InputSequence(survey, TimeShare.of(job, 8));
        Throughput fastest = stream.throughput(survey);
        throughput = Optional.of(fastest);
        List<Pos> repeaters =
                RepeaterSearch.candidates(path, build.plan.placedBuild().build());
        if (repeaters.isEmpty()) {
            return;
        }
        if (!buttons.isEmpty() || !build.plan.claim().held().isEmpty()) {
            notes.add(message("note.partial"));
            return;
        }
        if (survey.hasPulseOutput()) {
            notes.add(message("note.pulse"));
            return;
        }
        shorter = new RepeaterSearch(survey, stream, fastest).shorten(repeaters);
        if (shorter.isEmpty()) {
            notes.add(message("note.needed", repeaters.size()));
        }
    }
}
