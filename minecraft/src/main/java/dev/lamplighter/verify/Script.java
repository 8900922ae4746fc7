package dev.lamplighter.verify;

import dev.lamplighter.game.Probe;
import dev.lamplighter.game.Simulation;
import dev.lamplighter.spec.Expectation;
import dev.lamplighter.spec.PortValue;
import dev.lamplighter.spec.Step;
import dev.lamplighter.work.UndecidedException;
import dev.lamplighter.world.Pos;
import java.util.ArrayList;
import java.util.List;

/** Steps wired to one simulation, with every name and position looked up ahead, so that a run costs only its ticks. */
public final class Script {
    /** What {@link #run} returns when every expectation was met. */
    public static final int PASSED = -1;

    /** Part of a step; false where an expectation is not met. */
    private interface Action {
        boolean run();
    }

    private final Rig rig;
    private final Action[] actions;
    private final int[] stepOfAction;

    public Script(List<Step> steps, Rig rig) {
        this.rig = rig;
        List<Action> all = new ArrayList<>();
        List<Integer> owners = new ArrayList<>();
        for (int index = 0; index < steps.size(); index++) {
            for (Action action : actions(steps.get(index))) {
                all.add(action);
                owners.add(index);
            }
        }
        this.actions = all.toArray(Action[]::new);
        this.stepOfAction = owners.stream().mapToInt(Integer::intValue).toArray();
    }

    /**
     * Runs the steps from the simulation's present state, and stops at the first that fails.
     *
     * @return the index of that step, or {@link #PASSED}
     * @throws UndecidedException if the job ends, or the build does what is not simulated
     */
    public int run() {
        Action[] all = actions;
        for (int i = 0; i < all.length; i++) {
            if (!all[i].run()) {
                return stepOfAction[i];
            }
        }
        return PASSED;
    }

    private List<Action> actions(Step step) {
        if (step instanceof Step.SetPorts set) {
            return set.values().stream().map(this::setting).toList();
        }
        if (step instanceof Step.Expect expect) {
            return expect.expectations().stream().map(this::checking).toList();
        }
        return List.of(action(step));
    }

    private Action action(Step step) {
        Simulation simulation = rig.simulation();
        if (step instanceof Step.Wait wait) {
            long ticks = wait.ticks();
            return () -> {
                rig.advance(ticks);
                return true;
            };
        }
        if (step instanceof Step.Use use) {
            Probe probe = simulation.probe(use.pos());
            return () -> {
                probe.use();
                return true;
            };
        }
        if (step instanceof Step.UsePort use) {
            return doing(rig.bus(use.port())::use);
        }
        if (step instanceof Step.SetBlock set) {
            return doing(() -> simulation.setBlock(set.pos(), set.block()));
        }
        return doing(rig::settle);
    }

    private Action setting(PortValue wanted) {
        Bus bus = rig.bus(wanted.port());
        if (!bus.isNarrow()) {
            return doing(() -> bus.set(wanted.value()));
        }
        long value = wanted.value().longValue();
        return () -> {
            bus.set(value);
            return true;
        };
    }

    private Action checking(Expectation expectation) {
        if (expectation instanceof PortValue wanted) {
            Bus bus = rig.bus(wanted.port());
            long value = wanted.value().longValue();
            return bus.isNarrow()
                    ? () -> bus.readLong() == value
                    : () -> bus.read().equals(wanted.value());
        }
        Expectation.Blocks blocks = (Expectation.Blocks) expectation;
        List<Pos> positions = blocks.positions();
        return () -> positions.stream().map(rig.simulation()::block).allMatch(blocks::accepts);
    }

    private static Action doing(Runnable effect) {
        return () -> {
            effect.run();
            return true;
        };
    }
}
