package dev.lamplighter.repair.screen;

import dev.lamplighter.block.container.ItemStack;
import dev.lamplighter.spec.Expectation;
import dev.lamplighter.spec.ItemStep;
import dev.lamplighter.spec.Port;
import dev.lamplighter.spec.PortValue;
import dev.lamplighter.spec.Step;
import dev.lamplighter.spec.TestCase;
import dev.lamplighter.verify.Move;
import dev.lamplighter.verify.TestFailure;
import dev.lamplighter.verify.model.Moves;
import dev.lamplighter.verify.model.RandomMoves;
import dev.lamplighter.verify.plan.TestPlan;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Pos;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A spec as cases that are quick to run: its tests of steps, and a seeded sample of each claim's inputs. */
public final class SampledCases {
    /** The game ticks that stand for "until it settles", so that an edit which makes a clock does not run for long. */
    static final long SETTLING = 1_200;

    private static final int INPUTS = 768;
    private static final int SEQUENCE_LENGTH = 12;

    /** The chances of a 1 in an input. Carries and borrows run far only where nearly all bits are alike. */
    private static final double[] DENSITIES = {0.5, 0.5, 0.5, 0.8, 0.5, 0.2};

    final RightOutputs rightOutputs = new RightOutputs();
    private final List<TestPlan> plans;
    private final List<SpecCase> cases;

    public SampledCases(List<TestPlan> plans) {
        this.plans = plans.stream().map(SampledCases::bounded).toList();
        List<List<SpecCase>> claims = IntStream.range(0, plans.size())
                .filter(test -> !(plans.get(test).test() instanceof TestCase.Scenario))
                .mapToObj(test -> Moves.areIn(plans.get(test).test()) ? sampleMoves(test) : sample(test))
                .toList();
        List<SpecCase> all = new ArrayList<>();
        for (int round = 0; round < INPUTS; round++) {
            for (List<SpecCase> sample : claims) {
                all.addAll(sample.subList(Math.min(round, sample.size()), Math.min(round + 1, sample.size())));
            }
        }
        IntStream.range(0, plans.size())
                .filter(test -> plans.get(test).test() instanceof TestCase.Scenario)
                .forEach(test -> all.add(new SpecCase(test, List.of())));
        this.cases = List.copyOf(all);
    }

    /** The inputs of all claims in turn, then the tests of steps, which take longer. */
    public List<SpecCase> cases() {
        return cases;
    }

    /** As {@link #cases}, with no more than so many inputs. */
    public List<SpecCase> cases(int inputs) {
        return Stream.concat(
                        cases.stream().filter(this::isInput).limit(inputs),
                        cases.stream().filter(one -> !isInput(one)))
                .toList();
    }

    public boolean isInput(SpecCase one) {
        return !(plans.get(one.test()).test() instanceof TestCase.Scenario);
    }

    /** The case on which a test was seen to fail. */
    public SpecCase caseOf(int test, TestFailure failure) {
        List<Port> varied = plans.get(test).varied();
        if (varied.isEmpty()) {
            return new SpecCase(test, failure.moves().stream().map(Move::number).toList());
        }
        return new SpecCase(
                test,
                failure.inputs().stream()
                        .filter(value -> varied.contains(value.port()))
                        .map(PortValue::value)
                        .toList());
    }

    /** The positions that are never edited: the ports, and what the tests click or replace. */
    public Set<Pos> ports() {
        Set<Pos> ports = new LinkedHashSet<>();
        for (TestPlan plan : plans) {
            plan.pinout().ports().forEach(port -> ports.addAll(port.positions()));
            ports.addAll(plan.touched().used());
            ports.addAll(plan.touched().replaced());
            plan.opening().forEach(step -> ports.addAll(step.positions()));
        }
        return ports;
    }

    /** The ports, and the blocks that the tests look at. */
    public Set<Pos> terminals() {
        Set<Pos> terminals = ports();
        plans.forEach(plan -> terminals.addAll(plan.touched().inspected()));
        return terminals;
    }

    /** Whether a test is about items or entities, which the incremental engine does not have. */
    public boolean involvesItems() {
        return plans.stream().anyMatch(TestPlan::involvesItems);
    }

    /** Whether a test asks which block is where, as one of a door does. */
    public boolean looksAtBlocks() {
        return plans.stream().anyMatch(plan -> !plan.touched().inspected().isEmpty());
    }

    /** The blocks that the tests expect by name. */
    public List<BlockState> expected() {
        return plans.stream()
                .flatMap(plan -> plan.test().allSteps().stream())
                .flatMap(step -> step instanceof Step.Expect expect ? expect.expectations().stream() : Stream.empty())
                .flatMap(one -> one instanceof Expectation.Blocks blocks ? blocks.pattern().stream() : Stream.empty())
                .map(pattern -> pattern.toBlock().state())
                .distinct()
                .toList();
    }

    /** One of each kind of item that the tests put in. */
    public List<ItemStack> supplied() {
        return plans.stream()
                .flatMap(plan -> plan.test().allSteps().stream())
                .flatMap(step -> step instanceof ItemStep onItems ? onItems.supplied().stream() : Stream.empty())
                .map(lot -> lot.supply(1).item())
                .distinct()
                .toList();
    }

    /** Each test as its cases run it. */
    public List<TestPlan> plans() {
        return plans;
    }

    TestPlan plan(int test) {
        return plans.get(test);
    }

    int tests() {
        return plans.size();
    }

    private List<SpecCase> sample(int test) {
        List<Port> varied = plans.get(test).varied();
        Random random = new Random(test);
        Set<SpecCase> sample = new LinkedHashSet<>();
        for (int tries = 0; tries < 2 * INPUTS && sample.size() < INPUTS; tries++) {
            double density = DENSITIES[tries % DENSITIES.length];
            sample.add(new SpecCase(
                    test,
                    varied.stream().map(port -> draw(port, density, random)).toList()));
        }
        return List.copyOf(sample);
    }

    /** A model's sequences cost as much as many inputs each, so there are fewer of them. */
    private List<SpecCase> sampleMoves(int test) {
        Moves moves = new Moves(plans.get(test));
        int length = plans.get(test).test() instanceof TestCase.Model ? SEQUENCE_LENGTH : 1;
        return IntStream.range(0, INPUTS / length)
                .mapToObj(index -> new RandomMoves(moves, test, index))
                .map(random -> new SpecCase(
                        test, Stream.generate(random::next).limit(length).toList()))
                .distinct()
                .toList();
    }

    private static BigInteger draw(Port port, double density, Random random) {
        int[] digits = new int[port.positions().size()];
        for (int bit = 0; bit < port.width(); bit++) {
            digits[bit / port.bitsEach()] |= (random.nextDouble() < density ? 1 : 0) << (bit % port.bitsEach());
        }
        return port.valueOf(digits);
    }

    private static TestPlan bounded(TestPlan plan) {
        if (plan.involvesItems() && plan.test() instanceof TestCase.Scenario) {
            // A storage machine may work for minutes before it settles.
            return plan;
        }
        return waiting(plan, SETTLING);
    }

    /** A plan that waits for so many game ticks wherever it would wait until the build has settled. */
    public static TestPlan waiting(TestPlan plan, long ticks) {
        TestCase test = plan.test()
                .replaceSteps(step -> step instanceof Step.Settle ? new Step.Wait(step.where(), ticks) : step);
        if (test instanceof TestCase.Claim claim) {
            OptionalLong within = OptionalLong.of(claim.within().orElse(ticks));
            test = new TestCase.Claim(
                    claim.where(), claim.name(), claim.always(), claim.held(), claim.steps(), within, claim.tries());
        }
        return new TestPlan(plan.placedBuild(), plan.pinout(), test);
    }
}
