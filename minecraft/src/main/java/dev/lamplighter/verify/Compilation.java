package dev.lamplighter.verify;

import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.netlist.InexactException;
import dev.lamplighter.netlist.Netlist;
import dev.lamplighter.netlist.Terminals;
import dev.lamplighter.netlist.pass.Pass;
import dev.lamplighter.spec.Step;
import dev.lamplighter.spec.TestCase.Claim;
import dev.lamplighter.world.Pos;
import java.util.HashSet;
import java.util.Set;

/** Compiles a build for just what one test touches. */
public final class Compilation {
    private Compilation() {}

    /**
     * The optimised netlist of a plan's build, with the plan's opening applied.
     *
     * @throws InexactException if no netlist can follow the build or the test
     */
    public static Netlist netlist(Plan plan) {
        Terminals terminals = terminals(plan);
        ReferenceSimulation start = Engine.reference(plan);
        return Pass.optimise(Netlist.of(start, terminals));
    }

    /**
     * What a plan touches.
     *
     * @throws InexactException if it replaces a block after its opening
     */
    public static Terminals terminals(Plan plan) {
        Footprint footprint = plan.footprint();
        if (!footprint.replaced().isEmpty()) {
            throw InexactException.replaced(footprint.replaced().iterator().next());
        }
        Set<Pos> read = new HashSet<>(footprint.bits());
        read.addAll(footprint.strengths());
        boolean settling = (plan.test() instanceof Claim claim && claim.within().isEmpty())
                || plan.body().stream().anyMatch(Step.Settle.class::isInstance);
        return new Terminals(read, footprint.inspected(), footprint.used(), footprint.driven(), settling);
    }
}
