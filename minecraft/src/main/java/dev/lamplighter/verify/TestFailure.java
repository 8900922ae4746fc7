package dev.lamplighter.verify;

import static dev.lamplighter.verify.Messages.message;

import dev.lamplighter.report.Explanation;
import dev.lamplighter.spec.PortValue;
import dev.lamplighter.spec.Step;
import dev.lamplighter.spec.yaml.Location;
import dev.lamplighter.text.Message;
import dev.lamplighter.world.Pos;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * How a test failed.
 *
 * @param where the line of the step or the claim
 * @param step which of the test's steps, from 1; empty where a claim's condition is false
 * @param summary the step and the tick, and for a claim the input
 * @param mismatches everything that was wrong at that moment; never empty
 * @param notes what else may account for it, such as blocks that the test changed
 * @param replay for a claim or a model, steps that fail in the same way, to paste into a spec
 * @param why the chain of blocks that explains the first wrong bit
 * @param expectedPorts the values that ports should have had
 * @param moves for a model, the actions that lead to it; for a claim over names, the one set of their values
 */
public record TestFailure(
        Location where,
        OptionalInt step,
        long tick,
        Message summary,
        List<Mismatch> mismatches,
        List<Message> notes,
        List<Step> replay,
        Optional<Explanation> why,
        List<PortValue> expectedPorts,
        List<Move> moves) {
    private static final int MAX_SHOWN = 8;

    /**
     * One thing that was not as expected.
     *
     * @param at the first wrong bit or block, in the build's own coordinates
     * @param ofContents whether it is the items at that position that are wrong, and not the block
     */
    public record Mismatch(String expected, String actual, Optional<Pos> at, Message message, boolean ofContents) {
        public Mismatch(String expected, String actual, Optional<Pos> at, Message message) {
            this(expected, actual, at, message, false);
        }

        /** A mismatch in what a container holds, or in how fast that changes. */
        public static Mismatch inContainer(String expected, String actual, Pos at, Message message) {
            return new Mismatch(expected, actual, Optional.of(at), message, true);
        }
    }

    public TestFailure {
        mismatches = List.copyOf(mismatches);
        notes = List.copyOf(notes);
        replay = List.copyOf(replay);
        expectedPorts = List.copyOf(expectedPorts);
        moves = List.copyOf(moves);
    }

    /** For a claim over the inputs, the values that they were given: the first step of the replay that changes no block. */
    public List<PortValue> inputs() {
        return replay.stream()
                .dropWhile(Step.Edit.class::isInstance)
                .limit(1)
                .flatMap(step -> step instanceof Step.SetPorts set ? set.values().stream() : Stream.empty())
                .toList();
    }

    /** The first wrong bit or block. */
    public Optional<Pos> at() {
        return mismatches.stream().flatMap(mismatch -> mismatch.at().stream()).findFirst();
    }

    public List<String> lines() {
        return lines(Locale.ENGLISH);
    }

    /** The whole report, as lines. */
    public List<String> lines(Locale locale) {
        List<String> lines = new ArrayList<>(List.of(where + ": " + summary.text(locale)));
        mismatches.stream()
                .limit(MAX_SHOWN)
                .flatMap(one -> one.message().text(locale).lines())
                .forEach(lines::add);
        if (mismatches.size() > MAX_SHOWN) {
            lines.add(message("wrong.more", mismatches.size() - MAX_SHOWN).text(locale));
        }
        notes.forEach(note -> lines.add(note.text(locale)));
        why.ifPresent(explanation -> {
            lines.add(explanation.summary().text(locale));
            explanation.chain().forEach(link -> lines.add("  " + link.message().text(locale)));
        });
        if (!replay.isEmpty()) {
            lines.add(message("replay").text(locale));
            replay.forEach(step -> lines.add("  - " + step));
        }
        return lines;
    }

    public TestFailure explained(Explanation explanation) {
        return new TestFailure(
                where, step, tick, summary, mismatches, notes, replay, Optional.of(explanation), expectedPorts, moves);
    }

    public TestFailure withNote(Message note) {
        List<Message> all = Stream.concat(notes.stream(), Stream.of(note)).toList();
        return new TestFailure(where, step, tick, summary, mismatches, all, replay, why, expectedPorts, moves);
    }
}
