package dev.lamplighter.verify.timing;

import static dev.lamplighter.verify.timing.Messages.message;

import dev.lamplighter.block.BlockView;
import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Power;
import dev.lamplighter.block.signal.Torch;
import dev.lamplighter.game.Simulation;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.spec.Port;
import dev.lamplighter.spec.Ticks;
import dev.lamplighter.verify.claim.InputSpace;
import dev.lamplighter.verify.plan.TestPlan;
import dev.lamplighter.verify.port.SimulationDriver;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import dev.lamplighter.world.Pos;
import java.math.BigInteger;
import java.util.List;
import java.util.function.IntSupplier;

/**
 * The ports of one simulation, as timing sees them. An output is its <i>signal</i>: for a lamp the power that reaches
 * it, which goes 2rt before the light does, and for any other block its level. For one thread.
 */
final class SignalPorts {
    /** In game ticks. A torch has then forgotten every turn that counts towards its burning out. */
    static final int REST = Torch.BURNOUT_WINDOW + 1;

    private final TestPlan plan;
    private final InputSpace inputs;
    private final List<OutputBit> outputs;
    private final SimulationDriver driver;
    private final Simulation.Snapshot start;
    private final List<IntSupplier> signals;

    /** A compiled simulation must be of {@link TimedBuild#netlist}, whose lamps follow their power. */
    SignalPorts(TestPlan plan, List<OutputBit> outputs, Simulation simulation, Job job) {
        this.plan = plan;
        this.inputs = new InputSpace(plan.varied());
        this.outputs = outputs;
        driver = new SimulationDriver(simulation, plan.pinout(), job);
        start = simulation.snapshot();
        signals =
                outputs.stream().map(output -> signal(simulation, output.pos())).toList();
    }

    private static IntSupplier signal(Simulation simulation, Pos pos) {
        if (!(simulation instanceof ReferenceSimulation reference)) {
            return simulation.probe(pos)::level;
        }
        BlockView view = reference.view();
        return () -> {
            int cell = view.cell(pos);
            if (view.at(cell).is(Kind.LAMP)) {
                return view.isPowered(cell) ? Power.FULL : 0;
            }
            return view.level(cell);
        };
    }

    /** Goes back to the start, sets an input, and leaves the build at rest. */
    void restAt(BigInteger input) {
        driver.simulation().restore(start);
        moveTo(input);
    }

    /** Sets an input, and leaves the build at rest. */
    void moveTo(BigInteger input) {
        set(input);
        if (!driver.settleWithin(Ticks.SETTLING_LIMIT)) {
            throw neverSettles(input);
        }
        advance(REST);
    }

    void press(Port buttons) {
        driver.bus(buttons).use();
    }

    /** Sets every input port within one game tick, in the spec's order. */
    void set(BigInteger input) {
        plan.claim().held().forEach(held -> driver.bus(held.port()).set(held.value()));
        inputs.ports().forEach(port -> driver.bus(port).set(inputs.value(port, input)));
    }

    void advance(long ticks) {
        driver.advance(ticks);
    }

    boolean isSettled() {
        return driver.simulation().isSettled();
    }

    UndecidedException neverSettles(BigInteger input) {
        return new UndecidedException(message("clock", Ticks.print(Ticks.SETTLING_LIMIT), inputs.print(input)));
    }

    /** The digit that each output's signal now stands for. */
    byte[] read() {
        byte[] digits = new byte[outputs.size()];
        for (int i = 0; i < digits.length; i++) {
            int level = signals.get(i).getAsInt();
            digits[i] = (byte) outputs.get(i).port().digitOf(level);
        }
        return digits;
    }
}
