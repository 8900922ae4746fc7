package dev.lamplighter.verify.port;

import dev.lamplighter.game.Probe;
import dev.lamplighter.spec.Expectation;
import dev.lamplighter.spec.ItemExpectation;
import dev.lamplighter.spec.ItemStep;
import dev.lamplighter.spec.PortValue;
import dev.lamplighter.spec.Step;
import dev.lamplighter.work.UndecidedException;
import dev.lamplighter.world.Pos;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs steps on one simulation. Every name and position is looked up beforehand, so a run costs only its ticks. */
public final class StepExecutor {
    /** What {@link #run} returns when every expectation was met. */
    public static final int PASSED = -1;

    /** Part of a step; false where an expectation is not met. */
    private interface Action {
        boolean run(long operand);
    }

    private record Call(Action action, long operand) {}

    private final SimulationDriver driver;
    private final List<Step> steps;
    private final Action[] actions;
    private final long[] operands;
    private final int[] stepOfAction;

    // A long test repeats a few actions. Sharing one object for each keeps them in the processor's cache.
    private final Action waiting = this::advance;
    private final Map<Pos, Action> clicking = new HashMap<>();
    private final Map<Bus, Action> setting = new HashMap<>();
    private final Map<Bus, Action> checking = new HashMap<>();

    private Step.@Nullable Expect failed;

    public StepExecutor(List<Step> steps, SimulationDriver driver) {
        this.driver = driver;
        this.steps = steps;
        List<Call> calls = new ArrayList<>();
        List<Integer> owners = new ArrayList<>();
        for (int index = 0; index < steps.size(); index++) {
            for (Call call : calls(steps.get(index))) {
                calls.add(call);
                owners.add(index);
            }
        }
        this.actions = calls.stream().map(Call::action).toArray(Action[]::new);
        this.operands = calls.stream().mapToLong(Call::operand).toArray();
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
            if (!all[i].run(operands[i])) {
                Step step = steps.get(stepOfAction[i]);
                failed = StepUnroller.isPlain(step) ? Step.failedAt(step) : failed;
                return stepOfAction[i];
            }
        }
        return PASSED;
    }

    /** As {@link #run()}, and tells of each plain step that has been run and has not failed. */
    public int run(Consumer<Step> played) {
        for (int index = 0; index < steps.size(); index++) {
            if (!unroll(steps.get(index), played)) {
                return index;
            }
        }
        return PASSED;
    }

    public List<Step> steps() {
        return steps;
    }

    /** What was expected where the last run failed, with each port's value worked out. */
    public Step.Expect failedExpect() {
        return Objects.requireNonNull(failed);
    }

    private boolean unroll(Step step, Consumer<Step> played) {
        StepUnroller unroller = new StepUnroller(List.of(step), driver);
        for (Step plain = unroller.next(); plain != null; plain = unroller.next()) {
            for (Call call : calls(plain)) {
                if (!call.action().run(call.operand())) {
                    failed = Step.failedAt(plain);
                    return false;
                }
            }
            played.accept(plain);
        }
        return true;
    }

    private List<Call> calls(Step step) {
        if (!StepUnroller.isPlain(step)) {
            return List.of(new Call(none -> unroll(step, plain -> {}), 0));
        }
        if (step instanceof Step.SetPorts set) {
            return set.values().stream().map(this::set).toList();
        }
        if (step instanceof Step.Expect expect) {
            return expect.expectations().stream().map(this::check).toList();
        }
        return List.of(call(step));
    }

    private Call call(Step step) {
        if (step instanceof Step.Wait wait) {
            return new Call(waiting, wait.ticks());
        }
        if (step instanceof Step.Use use) {
            return new Call(clicking.computeIfAbsent(use.pos(), this::clicker), 0);
        }
        if (step instanceof Step.UsePort use) {
            return doing(driver.bus(use.port())::use);
        }
        if (step instanceof ItemStep onItems) {
            return new Call(none -> driver.items().play(onItems, driver::advance), 0);
        }
        if (step instanceof Step.Edit edit) {
            return doing(() -> driver.edit(edit));
        }
        if (step instanceof Step.Settle) {
            return doing(driver::settle);
        }
        throw new IllegalArgumentException("this step was not planned: " + step);
    }

    private Call set(PortValue wanted) {
        Bus bus = driver.bus(wanted.port());
        return bus.fitsInLong()
                ? new Call(
                        setting.computeIfAbsent(bus, StepExecutor::setter),
                        wanted.value().longValue())
                : doing(() -> bus.set(wanted.value()));
    }

    private Call check(Expectation expectation) {
        if (expectation instanceof PortValue wanted) {
            Bus bus = driver.bus(wanted.port());
            return bus.fitsInLong()
                    ? new Call(
                            checking.computeIfAbsent(bus, StepExecutor::checker),
                            wanted.value().longValue())
                    : new Call(none -> bus.read().equals(wanted.value()), 0);
        }
        if (expectation instanceof Expectation.Condition condition) {
            return new Call(none -> driver.names().holds(condition.formula()), 0);
        }
        if (expectation instanceof Expectation.Unmet) {
            return new Call(none -> false, 0);
        }
        if (expectation instanceof ItemExpectation ofItems) {
            return new Call(none -> driver.items().meets(ofItems), 0);
        }
        Expectation.Blocks blocks = (Expectation.Blocks) expectation;
        List<Pos> positions = blocks.positions();
        return new Call(
                none -> positions.stream().map(driver.simulation()::block).allMatch(blocks::accepts), 0);
    }

    private boolean advance(long ticks) {
        driver.advance(ticks);
        return true;
    }

    private Action clicker(Pos pos) {
        Probe probe = driver.simulation().probe(pos);
        return none -> {
            probe.use();
            return true;
        };
    }

    private static Action setter(Bus bus) {
        return value -> {
            bus.set(value);
            return true;
        };
    }

    private static Action checker(Bus bus) {
        return value -> bus.readLong() == value;
    }

    private static Call doing(Runnable effect) {
        Action action = none -> {
            effect.run();
            return true;
        };
        return new Call(action, 0);
    }
}
