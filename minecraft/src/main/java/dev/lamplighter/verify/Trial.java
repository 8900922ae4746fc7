package dev.lamplighter.verify;

import dev.lamplighter.game.Simulation;
import dev.lamplighter.spec.Port;
import dev.lamplighter.spec.PortValue;
import dev.lamplighter.spec.TestCase.Claim;
import dev.lamplighter.spec.expression.Condition;
import dev.lamplighter.work.Job;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A claim wired to one simulation, to be tried on one input after another. This is what a claim means, and every
 * faster prover must agree with it. For one thread.
 */
public final class Trial {
    private final Plan plan;
    private final Claim claim;
    private final Rig rig;
    private final Simulation.Snapshot start;
    private final Script steps;
    /** The inputs, then the other ports that the condition names. */
    private final List<Port> slots;

    private final Bus[] buses;
    private final int inputCount;
    /** For each input, its value if the claim holds it fixed. */
    private final @Nullable BigInteger[] held;

    private final Condition condition;
    private final BigInteger[] values;
    private int failedStep = Script.PASSED;

    /** Wires the claim of a plan to a simulation that has not yet been touched. */
    public Trial(Plan plan, Simulation simulation, Job job) {
        this.plan = plan;
        this.claim = (Claim) plan.test();
        this.rig = new Rig(simulation, plan.pinout(), job);
        this.start = simulation.snapshot();
        this.steps = new Script(claim.steps(), rig);
        this.slots = new ArrayList<>(plan.pinout().inputs());
        this.inputCount = slots.size();
        plan.pinout().ports().stream()
                .filter(port -> !plan.pinout().role(port).isInput())
                .filter(port -> claim.condition().names().contains(port.name()))
                .forEach(slots::add);
        List<String> names = slots.stream().map(Port::name).toList();
        this.buses = slots.stream().map(rig::bus).toArray(Bus[]::new);
        this.held = new BigInteger[inputCount];
        claim.held().forEach(value -> held[names.indexOf(value.port().name())] = value.value());
        this.condition = new Condition(
                claim.condition(), names, slots.stream().mapToInt(Port::width).toArray());
        this.values = new BigInteger[slots.size()];
    }

    /**
     * Whether the claim holds for one input. The simulation is left at the moment of judgement.
     *
     * @param varied a value for each of {@link Plan#varied}
     */
    public boolean holds(List<BigInteger> varied) {
        rig.simulation().restore(start);
        int next = 0;
        for (int slot = 0; slot < inputCount; slot++) {
            BigInteger fixed = held[slot];
            values[slot] = fixed != null ? fixed : varied.get(next++);
            buses[slot].set(values[slot]);
        }
        failedStep = steps.run();
        if (failedStep != Script.PASSED) {
            return false;
        }
        if (claim.within().isPresent()) {
            rig.advance(claim.within().getAsLong());
        } else {
            rig.settle();
        }
        for (int slot = inputCount; slot < values.length; slot++) {
            values[slot] = buses[slot].read();
        }
        return condition.holds(slot -> values[slot]);
    }

    /** How many game ticks the last input took. */
    public long ticks() {
        return rig.simulation().tick() - start.tick();
    }

    /** Describes how the last input failed. */
    public Failure failure() {
        List<PortValue> seen = new ArrayList<>();
        for (int slot = 0; slot < (failedStep == Script.PASSED ? values.length : inputCount); slot++) {
            seen.add(new PortValue(claim.where(), slots.get(slot), values[slot]));
        }
        return new Postmortem(plan, rig)
                .ofClaim(seen.subList(0, inputCount), seen.subList(inputCount, seen.size()), failedStep);
    }
}
