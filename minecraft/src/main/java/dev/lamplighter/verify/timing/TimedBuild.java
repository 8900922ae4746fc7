package dev.lamplighter.verify.timing;

import static dev.lamplighter.verify.timing.Messages.message;

import dev.lamplighter.circuit.netlist.InexactException;
import dev.lamplighter.circuit.netlist.Netlist;
import dev.lamplighter.circuit.netlist.NetlistNode;
import dev.lamplighter.circuit.netlist.NodeKind;
import dev.lamplighter.circuit.pass.Pass;
import dev.lamplighter.diagnose.Disagreement;
import dev.lamplighter.game.Simulation;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.spec.Port;
import dev.lamplighter.spec.PortValue;
import dev.lamplighter.text.Message;
import dev.lamplighter.verify.claim.InputSpace;
import dev.lamplighter.verify.plan.Compilation;
import dev.lamplighter.verify.plan.Engine;
import dev.lamplighter.verify.plan.TestPlan;
import dev.lamplighter.verify.port.PortRole;
import dev.lamplighter.verify.proof.Procedure;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A build made ready for timing: at rest, and compiled if that is exact. */
final class TimedBuild {
    /** How many random inputs a build that was saved in a wrong state is given, to bring its blocks into step. */
    private static final int WARM_UP_INPUTS = 64;

    final TestPlan plan;
    final Engine engine;
    final InputSpace inputs;
    final List<OutputBit> outputs;

    /** Whether some block was saved in a state that its inputs do not call for. */
    final boolean stale;

    private final ReferenceSimulation start;
    private final @Nullable Netlist netlist;

    /**
     * Prepares the build of a {@link Procedure#plan}.
     *
     * @throws UndecidedException if it never comes to rest, or only a compiled engine will do and none is exact
     */
    TimedBuild(TestPlan plan, Engine engine, Job job) {
        this.plan = plan;
        this.engine = engine;
        inputs = new InputSpace(plan.varied());
        outputs = plan.pinout().ports(role -> role == PortRole.OUTPUT).stream()
                .flatMap(port -> IntStream.range(0, port.positions().size()).mapToObj(i -> new OutputBit(port, i)))
                .toList();
        start = Engine.reference(plan);
        stale = bringToRest(new SignalPorts(plan, outputs, start, job));
        netlist = engine == Engine.REFERENCE ? null : compile();
    }

    /** A stale block moves at its first update. That happens once in a build's life, so it is no part of its speed. */
    private boolean bringToRest(SignalPorts ports) {
        if (!start.isSettled()) {
            ports.restAt(BigInteger.ZERO);
        }
        BitSet staleCells = new BitSet();
        Grid grid = start.copyOfGrid();
        grid.forEach(cell -> staleCells.set(cell, Disagreement.at(grid, cell) != Disagreement.NONE));
        Random random = new Random(0);
        for (int i = 0; i < WARM_UP_INPUTS && !staleCells.isEmpty(); i++) {
            ports.moveTo(new BigInteger(inputs.bits(), random));
        }
        return !staleCells.isEmpty();
    }

    private @Nullable Netlist compile() {
        try {
            Netlist compiled = Pass.optimise(Netlist.of(start, Compilation.terminals(plan)));
            compiled.requireExact();
            return withInstantLamps(compiled);
        } catch (InexactException e) {
            requireFallBack(e.reason());
            return null;
        }
    }

    /** Makes each output lamp follow its power, which changes nothing else unless an observer watches the lamp. */
    private @Nullable Netlist withInstantLamps(Netlist compiled) {
        List<NetlistNode> nodes = new ArrayList<>(compiled.nodes());
        for (OutputBit output : outputs) {
            int number = compiled.terminal(output.pos()).node();
            NetlistNode node = nodes.get(number);
            if (node.is(NodeKind.LAMP)) {
                if (node.updates().length > 0 || node.traits().stale()) {
                    requireFallBack(message("lamp", plan.placedBuild().shown(output.pos())));
                    return null;
                }
                nodes.set(number, node.asFollower());
            }
        }
        return compiled.withNodes(nodes);
    }

    /** Throws unless the reference engine may take over. */
    void requireFallBack(Message reason) {
        if (engine == Engine.COMPILED) {
            throw new UndecidedException(reason);
        }
    }

    /** The circuit, in which the level of each output is its signal; empty if only the reference engine is exact. */
    Optional<Netlist> netlist() {
        return Optional.ofNullable(netlist);
    }

    ReferenceSimulation reference() {
        return start.copy();
    }

    SignalPorts ports(Simulation simulation, Job job) {
        return new SignalPorts(plan, outputs, simulation, job);
    }

    /** A digit for each output, as a spec writes the ports' values. */
    String print(byte[] digits) {
        List<PortValue> values = new ArrayList<>();
        for (int first = 0; first < digits.length; ) {
            Port port = outputs.get(first).port();
            int[] own = IntStream.range(first, first + port.positions().size())
                    .map(i -> digits[i])
                    .toArray();
            values.add(new PortValue(port.where(), port, port.valueOf(own)));
            first += own.length;
        }
        return PortValue.print(values);
    }
}
