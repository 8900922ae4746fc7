package dev.lamplighter.verify.proof;

import static dev.lamplighter.verify.proof.Wording.WORDS;

import dev.lamplighter.spec.Port;
import dev.lamplighter.spec.PortValue;
import dev.lamplighter.spec.Step;
import dev.lamplighter.spec.TestCase.Claim;
import dev.lamplighter.text.Message;
import dev.lamplighter.verify.Engine;
import dev.lamplighter.verify.Plan;
import dev.lamplighter.verify.Role;
import dev.lamplighter.verify.Trial;
import dev.lamplighter.verify.Verdict;
import dev.lamplighter.work.Job;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Whether two builds with the same ports give the same outputs for every input.
 *
 * @param verdict passed if they do
 * @param difference present exactly when they do not
 * @param notes how many inputs were tried, or first of all why it is undecided
 */
public record Equivalence(Verdict verdict, Optional<Difference> difference, Tally tally, List<Message> notes) {
    /**
     * An input on which the builds differ, and the outputs of each.
     *
     * @param steps pass on the first build and fail on the second
     */
    public record Difference(List<PortValue> input, List<PortValue> first, List<PortValue> second, List<Step> steps) {
        private List<String> lines(List<String> names) {
            List<String> lines = new ArrayList<>();
            lines.add(WORDS.message("compare.differ", PortValue.print(input)).toString());
            lines.add("  " + WORDS.message("compare.gives", names.get(0), PortValue.print(first)));
            lines.add("  " + WORDS.message("compare.gives", names.get(1), PortValue.print(second)));
            lines.add(WORDS.message("compare.replay").toString());
            steps.forEach(step -> lines.add("  - " + step));
            return lines;
        }
    }

    /**
     * Compares the builds of two {@linkplain Procedure#plan plans}. The first one's ports number the inputs.
     *
     * @throws InputException if their ports do not match
     * @throws UndecidedException if only a compiled engine will do, and none is exact
     */
    public static Equivalence of(Plan first, Plan second, Engine engine, Job job) {
        PortMatch.require(first, second);
        InputSpace inputs = new InputSpace(first.varied());
        Apparatus one = new Apparatus(first, inputs, outputs(first, first), engine);
        Apparatus other = new Apparatus(second, inputs, outputs(second, first), engine);
        Supplier<Function<Batch, Answers>> testers = () -> {
            Tester ofOne = new Tester(one, job, null);
            Tester ofOther = new Tester(other, job, null);
            return batch -> ofOne.answer(batch).against(ofOther.answer(batch));
        };
        int batchSize = Math.min(one.batchSize(), other.batchSize());
        Findings findings = new Search(inputs, batchSize, testers, job, WORDS.message("compare.doing"))
                .run(true, first.site().setting().seed());
        Optional<Difference> difference = findings.counterexample().map(input -> difference(one, other, input));
        return new Equivalence(findings.verdict(), difference, findings.tally(), findings.notes("compare"));
    }

    /** The whole account, as lines, given what to call each build. */
    public List<String> lines(String first, String second) {
        List<String> lines = new ArrayList<>();
        difference.ifPresent(found -> lines.addAll(found.lines(List.of(first, second))));
        notes.forEach(note -> lines.add(note.toString()));
        return lines;
    }

    /** A plan's outputs, in the order of another's. */
    private static List<Port> outputs(Plan plan, Plan order) {
        return order.pinout().ports().stream()
                .filter(port -> order.pinout().role(port) == Role.OUTPUT)
                .map(port -> PortMatch.namesake(port, plan).orElseThrow())
                .toList();
    }

    private static Difference difference(Apparatus one, Apparatus other, BigInteger input) {
        Claim claim = (Claim) one.plan().test();
        Trial trial = new Runner(one, Job.unlimited()).run(input).trial();
        List<PortValue> first = read(one, trial);
        List<PortValue> second =
                read(other, new Runner(other, Job.unlimited()).run(input).trial());
        List<Step> steps = new ArrayList<>(trial.replay());
        steps.add(new Step.Expect(claim.where(), List.copyOf(first)));
        return new Difference(trial.inputs(), first, second, steps);
    }

    private static List<PortValue> read(Apparatus apparatus, Trial trial) {
        return apparatus.outputs().ports().stream()
                .map(port -> new PortValue(port.where(), port, trial.read(port)))
                .toList();
    }
}
