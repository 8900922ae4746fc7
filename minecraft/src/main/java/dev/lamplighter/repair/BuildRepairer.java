package dev.lamplighter.repair;

import dev.lamplighter.grid.Grid;
import dev.lamplighter.repair.advice.EditInstructions;
import dev.lamplighter.repair.candidate.Candidate;
import dev.lamplighter.repair.diff.Differences;
import dev.lamplighter.repair.screen.WorkerThreads;
import dev.lamplighter.repair.search.IrrelevantItems;
import dev.lamplighter.repair.search.RepairRun;
import dev.lamplighter.repair.search.StaleStateRepair;
import dev.lamplighter.spec.Spec;
import dev.lamplighter.verify.PlacedBuild;
import dev.lamplighter.verify.plan.TestPlan;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Entity;
import java.util.List;

/** Repairs builds. */
public final class BuildRepairer {
    private BuildRepairer() {}

    /**
     * Looks for the fewest edits after which every test of a spec passes.
     *
     * @throws InputException if the spec has no tests, or does not fit the build
     */
    public static RepairResult repair(Spec spec, PlacedBuild placedBuild, Job job) {
        List<TestPlan> plans = TestPlan.of(spec.requireTests(), placedBuild);
        job.progress(Messages.message("progress.testing"), 0, 0);
        try (WorkerThreads threads = new WorkerThreads()) {
            PlacedBuild cleared = placedBuild.with(IrrelevantItems.removedFrom(placedBuild.build(), plans));
            RepairResult result = new RepairRun(plans, threads, job).repair(cleared);
            List<Entity> entities = placedBuild.build().entities();
            return cleared.build().entities().size() == entities.size() ? result : result.withEntities(entities);
        } catch (UndecidedException e) {
            return RepairResult.undecided(placedBuild.build(), Messages.message("untested", e.reason()), List.of());
        }
    }

    /** Repairs what needs no spec: stale states, and comparators that have lost their outputs. */
    public static RepairResult refresh(PlacedBuild placedBuild) {
        StaleStateRepair refresh = StaleStateRepair.ofErrors(placedBuild);
        if (!refresh.isNeeded()) {
            return new RepairResult(
                    RepairResult.Outcome.NEEDLESS,
                    Messages.message("fresh"),
                    BuildEdits.none(placedBuild.build()),
                    List.of(),
                    refresh.findings());
        }
        try {
            BuildEdits repair = refresh.edits();
            StaleStateRepair left = StaleStateRepair.ofErrors(placedBuild.with(repair.build()));
            return left.isNeeded()
                    ? RepairResult.undecided(placedBuild.build(), Messages.message("restless"), left.findings())
                    : new RepairResult(
                            RepairResult.Outcome.REPAIRED,
                            Messages.message("refreshed", repair.edits().size()),
                            repair,
                            List.of(),
                            left.findings());
        } catch (UndecidedException e) {
            return RepairResult.undecided(
                    placedBuild.build(), Messages.message("unrefreshed", e.reason()), refresh.findings());
        }
    }

    /** The edits that remove a build's differences from a good copy. Its blocks are copied as they are, unsettled. */
    public static BuildEdits matching(PlacedBuild placedBuild, Differences differences) {
        Build.Builder result = placedBuild.build().toBuilder();
        differences.placements().forEach(placement -> result.set(placement.pos(), placement.block()));
        return new EditInstructions(placedBuild, Grid.of(placedBuild.build()))
                .describe(new Candidate(differences.placements(), 1), result.build());
    }
}
