package dev.lamplighter.mend;

import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.mend.locate.Leads;
import dev.lamplighter.mend.move.Moves;
import dev.lamplighter.mend.screen.Crew;
import dev.lamplighter.mend.screen.Exam;
import dev.lamplighter.mend.screen.Screen;
import dev.lamplighter.mend.screen.Threads;
import dev.lamplighter.rules.Grid;
import dev.lamplighter.spec.Spec;
import dev.lamplighter.text.Message;
import dev.lamplighter.verify.Plan;
import dev.lamplighter.verify.Site;
import dev.lamplighter.work.Job;
import dev.lamplighter.world.Build;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Repairs builds. */
public final class Mender {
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
            return mend(plans, site, threads, job);
        }
    }

    private static Mending mend(List<Plan> plans, Site site, Threads threads, Job job) {
        Build build = site.build();
        ReferenceSimulation world = new ReferenceSimulation(build, site.setting());
        Exam exam = new Exam(plans);
        Grid grid = world.copyOfGrid();
        Crew exact = Crew.exact(world, exam, threads, job);
        Optional<Crew> sketching = Crew.sketching(world, exam, threads, job);
        Verifier verifier = new Verifier(site, world, plans, exam, threads, job);
        CompletableFuture<Leads> locating = threads.start(() ->
                new Leads(new Moves(build, grid, exam.ports(), exam.expected()), build.box(), exam.terminals(), job));
        Symptoms symptoms = new Symptoms(exam, exact, sketching, List.of());
        if (symptoms.root().failing().isEmpty()) {
            Verifier.Judgement asSaved = verifier.judge(Screen.UNTOUCHED);
            if (asSaved instanceof Verifier.Undecided undecided) {
                return Mending.undecided(build, Wording.say("untested", undecided.reason()), List.of());
            }
            if (!(asSaved instanceof Verifier.Failed failed)) {
                return Mending.needless(build, Wording.say("needless"));
            }
            symptoms = new Symptoms(exam, exact, sketching, List.of(failed.counterexample()));
        }
        Leads leads = Threads.result(locating);
        Finals finals = new Finals(verifier, exact, leads.likeness(), job);
        Search search = new Search(symptoms, leads, finals, job);
        search.run();
        Instructions instructions = new Instructions(site, grid);
        if (finals.fixes().isEmpty()) {
            Message summary = Wording.say(
                    job.cancelled() ? "none.cancelled" : job.shouldStop() ? "none.time" : "none.left", search.tried());
            return Mending.undecided(build, summary, new Suspects(instructions, leads).listed(finals.unproved()));
        }
        List<Remedy> remedies = finals.fixes().stream()
                .map(fix -> instructions.remedy(fix.move(), fix.build()))
                .toList();
        return new Mending(
                Mending.Outcome.REPAIRED,
                Wording.say("repaired", finals.cost()),
                remedies.get(0),
                remedies.subList(1, remedies.size()),
                List.of());
    }
}
