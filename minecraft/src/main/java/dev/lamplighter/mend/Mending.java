package dev.lamplighter.mend;

import dev.lamplighter.report.Finding;
import dev.lamplighter.text.Message;
import dev.lamplighter.world.Build;
import java.util.List;

/**
 * What a search for a repair came to.
 *
 * @param remedy the best repair; it has no edits if the build needs none, or none was found
 * @param others further repairs on which the whole spec has passed
 * @param suspects the blocks to look at, the likeliest first, where no repair was found or there was no spec
 */
public record Mending(Outcome outcome, Message summary, Remedy remedy, List<Remedy> others, List<Finding> suspects) {
    /** How a search ended. */
    public enum Outcome {
        /** The build works as it is. */
        NEEDLESS,
        REPAIRED,
        /** No repair was found, which is no proof that there is none. */
        UNDECIDED
    }

    public Mending {
        others = List.copyOf(others);
        suspects = List.copyOf(suspects);
    }

    static Mending needless(Build build, Message summary) {
        return new Mending(Outcome.NEEDLESS, summary, Remedy.none(build), List.of(), List.of());
    }

    /** The best repair first. */
    static Mending repaired(List<Remedy> remedies) {
        Remedy best = remedies.get(0);
        return new Mending(
                Outcome.REPAIRED,
                Wording.say("repaired", best.edits().size()),
                best,
                remedies.subList(1, remedies.size()),
                List.of());
    }

    static Mending undecided(Build build, Message summary, List<Finding> suspects) {
        return new Mending(Outcome.UNDECIDED, summary, Remedy.none(build), List.of(), suspects);
    }

    /** Whether the build works after the remedy's edits. */
    public boolean ok() {
        return outcome != Outcome.UNDECIDED;
    }

    /** Whether it is proved that fewer edits would not do. The screen is approximate, so only one edit is. */
    public boolean optimal() {
        return ok() && remedy.edits().size() <= 1;
    }
}
