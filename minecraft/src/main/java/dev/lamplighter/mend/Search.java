package dev.lamplighter.mend;

import dev.lamplighter.mend.locate.CriticalPoints;
import dev.lamplighter.mend.locate.Lead;
import dev.lamplighter.mend.locate.Leads;
import dev.lamplighter.mend.move.Move;
import dev.lamplighter.mend.screen.Case;
import dev.lamplighter.work.Job;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One search for the fewest edits after which a failing build passes its spec. */
final class Search {
    private static final int MOST_EDITS = 6;
    private static final int MOST_TASKS = 40_000;

    /** A hint of this score is tried before any time goes on critical points. */
    private static final double STRONG = 0.5;

    /** Leads in a batch: some milliseconds of work. */
    private static final int BATCH = 96;

    // The work of a move, as a multiple of one screened on a sketch.
    private static final int EXACT_WORK = 40;
    private static final int MARKING_WORK = 5;

    /** A move that the sketch fails only after this many cases is asked about again on the reference engine. */
    private static final int NEAR_MISS = 10;

    /** With a repair in hand, how long one with fewer edits is looked for. */
    private static final Duration FOR_FEWER = Duration.ofSeconds(4);

    private static final int IDLE = -2;
    private static final int PASSED = -1;

    private final Symptoms symptoms;
    private final Leads leads;
    private final Finals finals;
    private final Job job;
    private final Agenda agenda = new Agenda();
    private List<Lead> ranked = List.of();
    private long tried;

    Search(Symptoms symptoms, Leads leads, Finals finals, Job job) {
        this.symptoms = symptoms;
        this.leads = leads;
        this.finals = finals;
        this.job = job;
    }

    /** Searches until the best repair is in the finals, the job ends, or there is nothing left to try. */
    void run() {
        Stage root = symptoms.root();
        List<Lead> strong =
                leads.hinted().stream().filter(lead -> lead.score() >= STRONG).toList();
        Sweep hinted = new Sweep(root, List.of(), strong);
        while (finals.fixes().isEmpty() && !hinted.isDone() && !job.shouldStop()) {
            solve(root, hinted);
        }
        if (finals.cost() > 1) {
            plan(root);
        }
        Duration enough = Duration.ofDays(36_500);
        while (finals.cost() > 1 && !job.shouldStop() && job.elapsed().compareTo(enough) < 0) {
            if (!finals.fixes().isEmpty() && enough.toDays() > 0) {
                enough = job.elapsed().plus(FOR_FEWER);
            }
            job.progress(Wording.say(finals.fixes().isEmpty() ? "progress.trying" : "progress.fewer"), tried, 0);
            if (!agenda.advance()) {
                return;
            }
        }
    }

    long tried() {
        return tried;
    }

    private void plan(Stage root) {
        if (symptoms.isSketched(root)) {
            job.progress(Wording.say("progress.locating"), 0, 0);
            leads.blame(CriticalPoints.of(
                    root.crew, root.failing(), Job.within(job.remaining().dividedBy(6))));
        }
        ranked = leads.all();
        Sweep singles = new Sweep(root, List.of(), ranked);
        agenda.add(Agenda.Lane.ONE_FAULT, () -> solve(root, singles), 1);
        addMarking(root, List.of(), 1);
        if (symptoms.isSketched(root)) {
            Stage exact = symptoms.exactRoot();
            Sweep again = new Sweep(exact, List.of(), ranked);
            agenda.add(
                    Agenda.Lane.SECOND_OPINION,
                    () -> finals.fixes().isEmpty() ? solve(exact, again) : Agenda.Task.DONE,
                    1);
        }
    }

    /** The most edits that a repair may have and still be of interest. */
    private int dearest() {
        return Math.min(MOST_EDITS, finals.cost() - 1);
    }

    /** Looks for a move that leaves no case failing. */
    private int solve(Stage stage, Sweep sweep) {
        if (sweep.isDone() || stage.made.cost() >= dearest()) {
            return Agenda.Task.DONE;
        }
        long before = tried;
        List<Move> survivors =
                screen(stage, sweep, batch(stage), dearest(), !finals.fixes().isEmpty());
        if (!survivors.isEmpty()) {
            // Its rivals are screened before any is verified, so that the one most like its surroundings goes first.
            Move first = survivors.get(0);
            List<Lead> near = leads.insteadOf(stage.made, first);
            List<Move> rivals = new ArrayList<>(survivors);
            int dearest = stage.made.cost() + first.cost();
            rivals.addAll(screen(stage, new Sweep(stage, near, List.of()), near.size(), dearest, false));
            finals.judge(stage, rivals);
        }
        return work(stage, tried - before);
    }

    private List<Move> screen(Stage stage, Sweep sweep, int count, int dearest, boolean usualOnly) {
        List<Case> order = List.copyOf(stage.order());
        List<Move> survivors = new ArrayList<>();
        for (Sweep.Tried<Integer> one : sweep.advance(
                count, dearest, usualOnly, (screen, move) -> screen.fit(move) ? screen.firstFailing(order) : IDLE)) {
            tried++;
            int failed = one.result();
            if (failed > 0) {
                stage.promote(order.get(failed));
            }
            boolean nearMiss = failed >= NEAR_MISS && symptoms.isSketched(stage);
            if (failed == PASSED || nearMiss) {
                Move whole = stage.made.then(one.move());
                if (!finals.isJudged(whole) && (!nearMiss || symptoms.passesExactly(whole, order.get(failed)))) {
                    survivors.add(one.move());
                }
            }
        }
        return survivors;
    }

    /** Adds the task of finding moves that may be the first part of a repair, each of which starts a stage. */
    private void addMarking(Stage stage, List<Lead> near, double weight) {
        Sweep sweep = new Sweep(stage, near, ranked);
        Map<Integer, Integer> patterns = new HashMap<>();
        Stage.Progress idle = new Stage.Progress(0, 0, 0);
        agenda.add(
                Agenda.Lane.MORE_FAULTS,
                () -> {
                    if (sweep.isDone() || stage.made.cost() + 1 >= dearest()) {
                        return Agenda.Task.DONE;
                    }
                    List<Sweep.Tried<Stage.Progress>> batch = sweep.advance(
                            batch(stage) / 2,
                            dearest() - 1,
                            false,
                            (screen, move) -> screen.fit(move) ? stage.progress(screen) : idle);
                    tried += batch.size();
                    batch.stream()
                            .sorted(Comparator.comparingDouble(one -> -promise(one)))
                            .filter(one -> promise(one) > 0)
                            .forEach(one -> {
                                // Moves that mend the same cases most likely mend the same fault.
                                int alike = patterns.merge(one.result().pattern(), 1, Integer::sum);
                                double share = promise(one) / (one.result().gain() > 0 ? alike : Math.sqrt(alike));
                                addStage(stage, stage.made.then(one.move()), weight * Math.min(1, share));
                            });
                    return MARKING_WORK * work(stage, batch.size());
                },
                weight);
    }

    /** A move that wins nothing may still be right, as the first of two gaps in one wire is. */
    private double promise(Sweep.Tried<Stage.Progress> one) {
        Stage.Progress progress = one.result();
        double looks = Math.min(3, one.lead().score())
                * one.move().prior()
                * one.move().prior();
        if (progress.gain() == 0) {
            return progress.loss() > 0 ? 0 : 0.1 * looks;
        }
        return progress.gain() * (0.3 * one.move().prior() + 0.3 * looks) / (1 + 4 * progress.loss());
    }

    /** The stage is worked out only when its turn comes, which for most it never does. */
    private void addStage(Stage parent, Move made, double weight) {
        if (agenda.added() >= MOST_TASKS) {
            return;
        }
        agenda.add(
                Agenda.Lane.MORE_FAULTS,
                new Agenda.Task() {
                    private Agenda.@Nullable Task solving;

                    @Override
                    public int advance() {
                        if (solving == null) {
                            if (made.cost() >= dearest()) {
                                return DONE;
                            }
                            Stage stage = symptoms.after(parent, made, finals.counterexamples());
                            List<Lead> near = leads.after(made);
                            Sweep sweep = new Sweep(stage, near, ranked);
                            solving = () -> solve(stage, sweep);
                            addMarking(stage, near, weight / 3);
                        }
                        return solving.advance();
                    }
                },
                weight);
    }

    private int batch(Stage stage) {
        return symptoms.isSketched(stage) ? BATCH : BATCH / 8;
    }

    private int work(Stage stage, long moves) {
        return (int) (moves + 1) * (symptoms.isSketched(stage) ? 1 : EXACT_WORK);
    }
}
