package dev.lamplighter.verify.failure;

import static dev.lamplighter.verify.Messages.message;

import dev.lamplighter.spec.Expectation;
import dev.lamplighter.spec.Formula;
import dev.lamplighter.spec.ItemExpectation;
import dev.lamplighter.spec.Port;
import dev.lamplighter.spec.PortValue;
import dev.lamplighter.spec.SevenSegment;
import dev.lamplighter.spec.Step;
import dev.lamplighter.spec.TestCase.Claim;
import dev.lamplighter.spec.Ticks;
import dev.lamplighter.spec.expression.Expression;
import dev.lamplighter.spec.expression.Rewriting;
import dev.lamplighter.spec.yaml.Location;
import dev.lamplighter.text.Message;
import dev.lamplighter.verify.Move;
import dev.lamplighter.verify.TestFailure;
import dev.lamplighter.verify.TestFailure.Mismatch;
import dev.lamplighter.verify.plan.TestPlan;
import dev.lamplighter.verify.port.SimulationDriver;
import dev.lamplighter.world.Block;
import dev.lamplighter.world.Pos;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Describes what is wrong with a simulation that has just failed its test. */
public record FailureBuilder(TestPlan plan, SimulationDriver driver) {

    /** The failure of the test's step {@code index}, at an {@code expect} that it is or has come to. */
    public TestFailure ofStep(int index, Step.Expect failed) {
        boolean waitMayHelp = !driver.simulation().isSettled()
                && !failed.expectations().stream()
                        .allMatch(one ->
                                one instanceof ItemExpectation.StepPassed || one instanceof ItemExpectation.NoneLost);
        TestFailure failure = ofStep(
                index, failed, message(waitMayHelp ? "failed.step.busy" : "failed.step", index + 1, tick()), List.of());
        return ChangedBlockNotes.noteEdits(failure, driver.edited(), plan.placedBuild());
    }

    /** The failure of a claim on one input, at its step {@code index}. */
    public TestFailure ofClaimStep(List<PortValue> inputs, int index, Step.Expect failed, List<Step> played) {
        return ofStep(index, failed, message("failed.claim-step", PortValue.print(inputs), index + 1, tick()), played);
    }

    /**
     * The failure of a model, or of a claim over names.
     *
     * @param step as in {@link TestFailure}
     * @param played the plain steps before the one that failed
     */
    public TestFailure ofMoves(
            List<Move> moves, OptionalInt step, Step.Expect failed, Message summary, List<Step> played) {
        List<Expectation> plain = withoutNames(failed);
        List<Step> replay = new ArrayList<>(played);
        replay.add(new Step.Expect(failed.where(), plain));
        return new TestFailure(
                failed.where(),
                step,
                tick(),
                summary,
                mismatches(failed.expectations()),
                List.of(),
                replay,
                Optional.empty(),
                ports(plain),
                moves);
    }

    /** The failure of a claim on one input, at its condition. */
    public TestFailure ofClaim(List<PortValue> inputs, List<PortValue> outputs, List<Step> played) {
        Claim claim = plan.claim();
        Location where = claim.where();
        String input = PortValue.print(inputs);

        List<Step> replay = new ArrayList<>(played);
        Formula always = withInputs(claim.always(), inputs);
        ExpectedOutputs expected = new ExpectedOutputs(where, driver.names().bind(always, true), inputs, outputs);
        List<Expectation> differing = List.copyOf(expected.differing());
        replay.add(new Step.Expect(
                where, differing.isEmpty() ? List.of(new FalseCondition(always, driver).withoutNames()) : differing));
        List<Mismatch> mismatches =
                differing.isEmpty() ? List.of(falseCondition(always, outputs)) : mismatches(differing);
        Message summary = message(inputs.isEmpty() ? "failed.bare-claim" : "failed.claim", claim.text(), tick(), input);
        if (!differing.isEmpty() && expected.stated().isEmpty()) {
            summary = message("failed.nearest", summary);
        }
        return new TestFailure(
                where,
                OptionalInt.empty(),
                tick(),
                summary,
                mismatches,
                List.of(),
                replay,
                Optional.empty(),
                ports(differing),
                List.of());
    }

    /** In a claim's condition, an input stands for the value first set. */
    private static Formula withInputs(Formula always, List<PortValue> inputs) {
        Map<String, BigInteger> values = PortValue.byName(inputs);
        Expression bound = Rewriting.replace(
                always.expression(),
                part -> part instanceof Expression.Name name && values.containsKey(name.port())
                        ? new Expression.Literal(values.get(name.port()))
                        : part);
        return new Formula(always.where(), always.text(), bound, always.memories());
    }

    /** What a step expects, with each false condition as the values of outputs if it states them. */
    private List<Expectation> withoutNames(Step.Expect step) {
        List<Expectation> plain = new ArrayList<>();
        for (Expectation one : step.expectations()) {
            if (!(one instanceof Expectation.Condition condition)) {
                plain.add(one);
            } else if (!driver.names().holds(condition.formula())) {
                FalseCondition wrong = new FalseCondition(condition.formula(), driver);
                List<PortValue> outputs = wrong.expectedOutputs();
                plain.addAll(outputs.isEmpty() ? List.of(wrong.withoutNames()) : outputs);
            }
        }
        return plain;
    }

    private static List<PortValue> ports(List<Expectation> expectations) {
        return expectations.stream()
                .filter(PortValue.class::isInstance)
                .map(PortValue.class::cast)
                .toList();
    }

    private TestFailure ofStep(int index, Step.Expect step, Message summary, List<Step> replay) {
        return new TestFailure(
                step.where(),
                OptionalInt.of(index + 1),
                tick(),
                withLoopsAndWait(summary, index, step),
                mismatches(step.expectations()),
                List.of(),
                replay,
                Optional.empty(),
                ports(withoutNames(step)),
                List.of());
    }

    private Message withLoopsAndWait(Message summary, int index, Step.Expect failed) {
        Message whole = summary;
        List<String> counters = new ArrayList<>();
        for (Step step : Step.flatten(List.of(plan.test().steps().get(index)))) {
            if (step instanceof Step.Repeat loop && contains(loop, failed.where())) {
                loop.counter()
                        .ifPresent(name -> counters.add(
                                name + ": " + driver.names().get(name).get(0)));
            }
        }
        if (!counters.isEmpty()) {
            whole = message("failed.loop", whole, "{" + String.join(", ", counters) + "}");
        }
        return failed.expectations().get(0) instanceof Expectation.Condition until
                        && until.waited().isPresent()
                ? message(
                        "failed.until",
                        whole,
                        until.formula().text(),
                        Ticks.print(until.waited().getAsLong()))
                : whole;
    }

    private static boolean contains(Step.Repeat loop, Location where) {
        return Step.flatten(loop.steps()).stream().anyMatch(step -> step.where().equals(where));
    }

    private Mismatch falseCondition(Formula always, List<PortValue> outputs) {
        if (!always.memories().isEmpty()) {
            return new FalseCondition(always, driver).mismatch();
        }
        String actual = PortValue.print(outputs);
        Message message = new FalseCondition(always, driver)
                .noValue()
                .map(reason -> message("wrong.no-value", reason))
                .orElseGet(() -> message(outputs.isEmpty() ? "wrong.no-outputs" : "wrong.outputs", actual));
        return new Mismatch(always.text(), actual, Optional.empty(), message);
    }

    private List<Mismatch> mismatches(List<Expectation> expectations) {
        return expectations.stream()
                .flatMap(one -> one instanceof Expectation.Condition condition
                        ? mismatches(condition.formula()).stream()
                        : mismatch(one).stream())
                .toList();
    }

    private List<Mismatch> mismatches(Formula condition) {
        if (driver.names().holds(condition)) {
            return List.of();
        }
        FalseCondition wrong = new FalseCondition(condition, driver);
        List<Expectation> outputs = List.copyOf(wrong.expectedOutputs());
        return outputs.isEmpty() ? List.of(wrong.mismatch()) : mismatches(outputs);
    }

    private Optional<Mismatch> mismatch(Expectation wanted) {
        if (wanted instanceof Expectation.Unmet unmet) {
            return Optional.of(
                    new Mismatch(unmet.formula().text(), "no usable value", Optional.empty(), unmet.problem()));
        }
        if (wanted instanceof ItemExpectation ofItems) {
            return driver.items().mismatch(ofItems, plan.placedBuild().corner());
        }
        return wanted instanceof PortValue value ? port(value) : blocks((Expectation.Blocks) wanted);
    }

    private Optional<Mismatch> port(PortValue wanted) {
        Port port = wanted.port();
        if (port.isDisplay()) {
            return display(wanted);
        }
        BigInteger value = driver.bus(port).read();
        if (port.countsItems()) {
            Message message = message("wrong.count", port.name(), wanted.value(), value);
            return Optional.of(Mismatch.inContainer(
                            wanted.value().toString(),
                            value.toString(),
                            port.positions().get(0),
                            message))
                    .filter(unused -> !value.equals(wanted.value()));
        }
        int[] wrong = IntStream.range(0, port.positions().size())
                .filter(i -> port.digit(value, i) != port.digit(wanted.value(), i))
                .toArray();
        if (wrong.length == 0) {
            return Optional.empty();
        }
        int first = wrong[0];
        Pos at = port.positions().get(first);
        String expected = port.print(wanted.value());
        String actual = port.print(value);
        Pos shown = plan.placedBuild().shown(at);
        Message message;
        if (port.isScreen()) {
            int row = first / port.columns() + 1;
            int column = first % port.columns() + 1;
            message = message(
                    "wrong.screen", port.name(), wrong.length, row, column, shown, sideBySide(expected, actual));
        } else if (port.positions().size() == 1) {
            message = message("wrong.single", port.name(), expected, actual, shown);
        } else {
            String key = port.is(Port.Trait.STRENGTH) ? "wrong.digit" : "wrong.bit";
            message = message(key, port.name(), expected, actual, first, shown, port.digit(value, first));
        }
        return Optional.of(new Mismatch(expected, actual, Optional.of(at), message));
    }

    private Optional<Mismatch> display(PortValue wanted) {
        Port port = wanted.port();
        SevenSegment display = port.display();
        int[] lit = driver.bus(port).digits();
        BigInteger value = display.read(lit);
        if (value.equals(wanted.value())) {
            return Optional.empty();
        }
        int first = display.firstWrong(lit, wanted.value()).orElseThrow();
        Pos at = port.positions().get(first);
        int place = first / SevenSegment.SEGMENTS;
        Message segment = place == display.digits()
                ? message("segment.minus")
                : message("segment", String.valueOf((char) ('a' + first % SevenSegment.SEGMENTS)), place + 1);
        Message message = message(
                "wrong.display",
                port.name(),
                wanted.value(),
                display.shown(lit),
                segment,
                plan.placedBuild().shown(at),
                lit[first]);
        return Optional.of(new Mismatch(wanted.value().toString(), value.toString(), Optional.of(at), message));
    }

    private static String sideBySide(String expected, String actual) {
        List<String> left = ("expected\n" + expected).lines().toList();
        List<String> right = ("actual\n" + actual).lines().toList();
        String format = "\n  %-" + Math.max(left.get(0).length(), left.get(1).length()) + "s   %s";
        StringBuilder both = new StringBuilder();
        for (int row = 0; row < left.size(); row++) {
            both.append(String.format(format, left.get(row), right.get(row)));
        }
        return both.toString();
    }

    private Optional<Mismatch> blocks(Expectation.Blocks wanted) {
        List<Pos> wrong = wanted.positions().stream()
                .filter(pos -> !wanted.accepts(driver.simulation().block(pos)))
                .toList();
        if (wrong.isEmpty()) {
            return Optional.empty();
        }
        Pos at = wrong.get(0);
        Block block = driver.simulation().block(at);
        boolean dataMatters =
                wanted.pattern().filter(pattern -> !pattern.data().isEmpty()).isPresent();
        String actual = dataMatters ? block.toString() : block.state().toString();
        long volume = wanted.box().volume();
        Message message = message(
                volume == 1 ? "wrong.block" : "wrong.box",
                plan.placedBuild().shown(at),
                wanted.kind(),
                actual,
                wrong.size(),
                volume);
        return Optional.of(new Mismatch(wanted.kind(), actual, Optional.of(at), message));
    }

    private long tick() {
        return driver.simulation().tick();
    }
}
