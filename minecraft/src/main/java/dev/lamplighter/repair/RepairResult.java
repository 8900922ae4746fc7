package dev.lamplighter.repair;

import dev.lamplighter.report.Finding;
import dev.lamplighter.text.Message;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Entity;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What a search for a repair came to.
 *
 * @param best the best repair; it has no edits if the build needs none, or none was found
 * @param others further repairs on which the whole spec has passed
 * @param suspects the blocks to look at, the likeliest first, where no repair was found; after one, those that still look wrong
 */
public record RepairResult(
        Outcome outcome, Message summary, BuildEdits best, List<BuildEdits> others, List<Finding> suspects) {
    /** How a search ended. */
    public enum Outcome {
        /** The build works as it is. */
        NEEDLESS,
        REPAIRED,
        /** No repair was found, which is no proof that there is none. */
        UNDECIDED
    }

    public RepairResult {
        others = List.copyOf(others);
        suspects = List.copyOf(suspects);
    }

    public static RepairResult needless(Build build, Message summary) {
        return new RepairResult(Outcome.NEEDLESS, summary, BuildEdits.none(build), List.of(), List.of());
    }

    /** The best repair first. */
    public static RepairResult repaired(List<BuildEdits> repairs, List<Finding> suspects) {
        BuildEdits first = repairs.get(0);
        return new RepairResult(
                Outcome.REPAIRED,
                Messages.message("repaired", first.edits().size()),
                first,
                repairs.subList(1, repairs.size()),
                suspects);
    }

    /** The same, with some entities in each build in place of its own. */
    RepairResult withEntities(List<Entity> entities) {
        UnaryOperator<BuildEdits> restored =
                edits -> edits.with(edits.build().toBuilder().entities(entities).build());
        return new RepairResult(
                outcome,
                summary,
                restored.apply(best),
                others.stream().map(restored).toList(),
                suspects);
    }

    public static RepairResult undecided(Build build, Message summary, List<Finding> suspects) {
        return new RepairResult(Outcome.UNDECIDED, summary, BuildEdits.none(build), List.of(), suspects);
    }

    /** Whether the build works after the best repair's edits. */
    public boolean ok() {
        return outcome != Outcome.UNDECIDED;
    }

    /** Whether it is proved that fewer edits would not do. The search is not exhaustive, so only for 0 or 1 edits. */
    public boolean optimal() {
        return ok() && best.edits().size() <= 1;
    }
}
