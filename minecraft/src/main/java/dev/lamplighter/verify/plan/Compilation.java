package dev.lamplighter.verify.plan;

import dev.lamplighter.circuit.netlist.InexactException;
import dev.lamplighter.circuit.netlist.Netlist;
import dev.lamplighter.circuit.netlist.TerminalPositions;
import dev.lamplighter.circuit.pass.Pass;
import dev.lamplighter.engine.compiled.CompiledCircuit;
import dev.lamplighter.engine.compiled.CompiledSimulation;
import dev.lamplighter.engine.mixed.MixedSimulation;
import dev.lamplighter.game.Simulation;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.spec.Step;
import dev.lamplighter.spec.TestCase.Claim;
import dev.lamplighter.verify.port.Pinout;
import dev.lamplighter.verify.port.PortRole;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Pos;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Compiles a build for just what one test touches. */
public final class Compilation {
    private Compilation() {}

    /**
     * The optimised netlist of a plan's build, with the plan's opening applied.
     *
     * @throws InexactException if no netlist can follow the build or the test
     */
    public static Netlist netlist(TestPlan plan) {
        TerminalPositions terminals = terminals(plan);
        ReferenceSimulation start = Engine.reference(plan);
        return Pass.optimise(Netlist.of(start, terminals));
    }

    /**
     * Compiles a simulation as it now stands, for all that can be done through some ports.
     *
     * @throws InexactException if no netlist can follow the build
     */
    public static Simulation start(ReferenceSimulation from, Pinout pinout) {
        if (pinout.countsItems()) {
            throw InexactException.items();
        }
        return CompiledCircuit.of(Pass.optimise(Netlist.of(from, terminals(pinout, Set.of()))))
                .resume(from);
    }

    /** All that can be done through some ports, and by clicking some other levers and buttons. */
    public static TerminalPositions terminals(Pinout pinout, Set<Pos> clicked) {
        Set<Pos> used = new HashSet<>(clicked);
        used.addAll(positions(pinout, role -> role == PortRole.LEVERS || role == PortRole.TRIGGER));
        return new TerminalPositions(
                positions(pinout, role -> true),
                Set.of(),
                used,
                positions(pinout, role -> role == PortRole.DRIVEN),
                true);
    }

    /** Whether a compiled run can take a click on a block. */
    public static boolean canBeClicked(BlockState state) {
        return PortRole.isLever(state) || PortRole.isButton(state);
    }

    /**
     * Compiles all of a world that can change, so that the run can be {@linkplain CompiledSimulation#writeTo written back}.
     * Every port can be read.
     *
     * @param from with the plan's opening applied
     * @param watched positions whose changes are reported
     * @param inspected positions that are read as whole blocks, beyond the plan's own
     * @throws InexactException if no netlist can follow the build or the test
     */
    public static CompiledSimulation whole(
            ReferenceSimulation from, TestPlan plan, Set<Pos> watched, Set<Pos> inspected) {
        Netlist netlist = Netlist.of(from, withEveryPort(terminals(plan), plan, watched, inspected));
        return CompiledCircuit.whole(netlist, watched).resume(from);
    }

    /** Divides a world for the mixed engine, if that is worth while. The plan must involve no items. */
    static Optional<MixedSimulation> mixed(ReferenceSimulation from, TestPlan plan) {
        TouchedPositions touched = plan.touched();
        return MixedSimulation.of(from, terminals(plan, touched), touched.replaced());
    }

    /** The same, as {@link #whole} compiles. */
    static Optional<MixedSimulation> wholeMixed(
            ReferenceSimulation from, TestPlan plan, Set<Pos> watched, Set<Pos> inspected) {
        TouchedPositions touched = plan.touched();
        return MixedSimulation.whole(
                from, withEveryPort(terminals(plan, touched), plan, watched, inspected), touched.replaced(), watched);
    }

    private static TerminalPositions withEveryPort(
            TerminalPositions own, TestPlan plan, Set<Pos> watched, Set<Pos> inspected) {
        Set<Pos> read = new HashSet<>(own.read());
        read.addAll(positions(plan.pinout(), role -> true));
        read.addAll(watched);
        Set<Pos> blocks = new HashSet<>(own.inspected());
        blocks.addAll(inspected);
        return new TerminalPositions(read, blocks, own.used(), own.driven(), true);
    }

    private static Set<Pos> positions(Pinout pinout, Predicate<PortRole> wanted) {
        return pinout.ports(wanted).stream()
                .flatMap(port -> port.positions().stream())
                .collect(Collectors.toSet());
    }

    /**
     * What a plan touches.
     *
     * @throws InexactException if it replaces a block after its opening, or involves items or entities
     */
    public static TerminalPositions terminals(TestPlan plan) {
        if (plan.involvesItems()) {
            throw InexactException.items();
        }
        TouchedPositions touched = plan.touched();
        if (!touched.replaced().isEmpty()) {
            throw InexactException.replaced(touched.replaced().iterator().next());
        }

        return terminals(plan, touched);
    }

    private static TerminalPositions terminals(TestPlan plan, TouchedPositions touched) {
        boolean settling = (plan.test() instanceof Claim claim && claim.within().isEmpty())
                || plan.allAfterOpening().stream().anyMatch(Step.Settle.class::isInstance);
        return new TerminalPositions(touched.read(), touched.inspected(), touched.used(), touched.driven(), settling);
    }
}
