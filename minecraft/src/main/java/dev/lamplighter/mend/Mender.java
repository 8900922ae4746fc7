package dev.lamplighter.mend;

import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.mend.diff.Differences;
import dev.lamplighter.mend.locate.Leads;
import dev.lamplighter.mend.move.Move;
import dev.lamplighter.mend.move.Moves;
import dev.lamplighter.mend.screen.Crew;
import dev.lamplighter.mend.screen.Exam;
import dev.lamplighter.mend.screen.Screen;
import dev.lamplighter.mend.screen.Threads;
import dev.lamplighter.mend.sketch.Sketch;
import dev.lamplighter.rules.Grid;
import dev.lamplighter.spec.Spec;
import dev.lamplighter.text.Message;
import dev.lamplighter.verify.Plan;
import dev.lamplighter.verify.Site;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import dev.lamplighter.world.Build;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Repairs builds. */
public final class Mender {
    private static final int SAMPLE = 24;

    private Mender() {}

    /**
     * Looks for the fewest edits after which every test of a spec passes.
     *
     * @throws InputException if the spec does not fit the build
     */
    public static Mending mend(Spec spec, Site site, Job job) {
        List<Plan> plans = Plan.of(spec, site);
        job.progress(Wording.say("progress.testing"), 0, 0);
        try (Threads threads = new Threads()) {
            Refresh refresh = new Refresh(site);
            if (refresh.isNeeded()) {
                Remedy fresh = refresh.remedy();
                Site rested = site.with(fresh.build());
                int before = marks(plans, site, threads, job);
                if (marks(plans, rested, threads, job) > before || before == 0) {
                    Mending rest = mend(plans, rested, threads, job);
                    return alone(rest, plans, site, job).orElseGet(() -> after(fresh, rest, site.build()));
                }
            }
            return mend(plans, site, threads, job);
        } catch (UndecidedException e) {
            return Mending.undecided(site.build(), Wording.say("untested", e.reason()), List.of());
        }
    }

    /** Mends what needs no spec: stale states, and comparators that have lost their outputs. */
    public static Mending refresh(Site site) {
        Refresh refresh = new Refresh(site);
        if (!refresh.isNeeded()) {
            return new Mending(
                    Mending.Outcome.NEEDLESS,
                    Wording.say("fresh"),
                    Remedy.none(site.build()),
                    List.of(),
                    refresh.findings());
        }
        try {
            Remedy remedy = refresh.remedy();
            Refresh left = new Refresh(site.with(remedy.build()));
            return left.isNeeded()
                    ? Mending.undecided(site.build(), Wording.say("restless"), left.findings())
                    : new Mending(
                            Mending.Outcome.REPAIRED,
                            Wording.say("refreshed", remedy.edits().size()),
                            remedy,
                            List.of(),
                            left.findings());
        } catch (UndecidedException e) {
            return Mending.undecided(site.build(), Wording.say("unrefreshed", e.reason()), refresh.findings());
        }
    }

    /** The edits that remove a build's differences from a good copy. Its blocks are copied as they are, unsettled. */
    public static Remedy matching(Site site, Differences differences) {
        Build.Builder result = site.build().toBuilder();
        differences.placements().forEach(placement -> result.set(placement.pos(), placement.block()));
        return new Instructions(site, Grid.of(site.build()))
                .remedy(new Move(differences.placements(), 1), result.build());
    }

    /** How well a build does on a few cases. Many real builds have stale states that do no harm, and those are left. */
    private static int marks(List<Plan> plans, Site site, Threads threads, Job job) {
        Exam exam = new Exam(plans);
        Crew crew = Crew.exact(new ReferenceSimulation(site.build(), site.setting()), exam, threads, job);
        return crew
                .map(Screen.UNTOUCHED, exam.cases(SAMPLE), job.remaining(), (screen, one) -> screen.marks(one, 1))
                .stream()
                .mapToInt(marks -> marks)
                .sum();
    }

    /** The repair of a refreshed build, if the build as it was given passes with that alone. */
    private static Optional<Mending> alone(Mending rest, List<Plan> plans, Site site, Job job) {
        if (rest.outcome() != Mending.Outcome.REPAIRED) {
            return Optional.empty();
        }
        ReferenceSimulation world = new ReferenceSimulation(site.build(), site.setting());
        Verifier verifier = new Verifier(site, world, plans, new Exam(plans), job);
        Instructions instructions = new Instructions(site, world.copyOfGrid());
        List<Remedy> remedies = new ArrayList<>();
        for (Remedy remedy :
                Stream.concat(Stream.of(rest.remedy()), rest.others().stream()).toList()) {
            Move move = new Move(remedy.blocks(), 1);
            if (!(verifier.judge(move) instanceof Verifier.Passed passed)) {
                break;
            }
            remedies.add(instructions.remedy(move, passed.build()));
        }
        return remedies.isEmpty() ? Optional.empty() : Optional.of(Mending.repaired(remedies));
    }

    private static Mending after(Remedy fresh, Mending rest, Build given) {
        if (!rest.ok()) {
            return Mending.undecided(given, rest.summary(), rest.suspects());
        }
        Remedy whole = fresh.then(rest.remedy());
        return new Mending(
                Mending.Outcome.REPAIRED,
                Wording.say(
                        "repaired.stale",
                        whole.edits().size(),
                        whole.edits().size() - rest.remedy().edits().size()),
                whole,
                rest.others().stream().map(fresh::then).toList(),
                List.of());
    }

    private static Mending mend(List<Plan> plans, Site site, Threads threads, Job job) {
        Build build = site.build();
        ReferenceSimulation world = new ReferenceSimulation(build, site.setting());
        Exam exam = new Exam(plans);
        Grid grid = world.copyOfGrid();
        Crew exact = Crew.exact(world, exam, threads, job);
        Crew sketching = Crew.sketching(world, exam, threads, job);
        boolean movers = Sketch.leavesOutPartsOf(grid);
        Verifier verifier = new Verifier(site, world, plans, exam, job);
        CompletableFuture<Leads> locating = threads.start(() ->
                new Leads(new Moves(build, grid, exam.ports(), exam.expected()), build.box(), exam.terminals(), job));
        Symptoms symptoms = new Symptoms(exam, exact, sketching, movers, List.of());
        if (!symptoms.areConfirmed()) {
            Verifier.Judgement asSaved = verifier.judgeAsSaved();
            if (asSaved instanceof Verifier.Undecided undecided) {
                return Mending.undecided(build, Wording.say("untested", undecided.reason()), List.of());
            }
            if (!(asSaved instanceof Verifier.Failed failed)) {
                return Mending.needless(build, Wording.say("needless"));
            }
            symptoms = new Symptoms(exam, exact, sketching, movers, List.of(failed.counterexample()));
        }
        Leads leads = Threads.result(locating);
        Finals finals = new Finals(verifier, exact, leads, job);
        Search search = new Search(symptoms, leads, finals, job);
        search.run();
        Instructions instructions = new Instructions(site, grid);
        if (finals.fixes().isEmpty()) {
            Message summary = Wording.say(
                    finals.unproved().isPresent()
                            ? "none.unproved"
                            : job.cancelled() ? "none.cancelled" : job.shouldStop() ? "none.time" : "none.left",
                    search.tried());
            return Mending.undecided(
                    build, summary, new Suspects(instructions, leads).listed(finals.unproved(), search.partials()));
        }
        return Mending.repaired(finals.fixes().stream()
                .map(fix -> instructions.remedy(fix.move(), fix.build()))
                .toList());
    }
}
