package dev.lamplighter.verify.guess;

import dev.lamplighter.input.InputException;
import dev.lamplighter.spec.Port;
import dev.lamplighter.spec.PortValue;
import dev.lamplighter.spec.Spec;
import dev.lamplighter.spec.Step;
import dev.lamplighter.spec.TestCase.Claim;
import dev.lamplighter.spec.expression.Expression;
import dev.lamplighter.spec.expression.Expression.Binary;
import dev.lamplighter.spec.expression.Expression.Name;
import dev.lamplighter.spec.expression.Operator;
import dev.lamplighter.spec.format.SpecReader;
import dev.lamplighter.verify.Role;
import dev.lamplighter.verify.Site;
import dev.lamplighter.work.Job;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Makes a whole spec from one condition, such as {@code out == a + b}, on guessed ports. */
public final class GuessedSpec {
    private GuessedSpec() {}

    /**
     * A spec of one claim about the settled build. Inputs that the condition leaves out stay as saved, and a lone button
     * is pressed. Level rows are read whichever way round makes it true most often. If it asks more of an output than
     * that can hold, and there is one stray output to spare, the stray is its top bit.
     *
     * @param source the option that gave the condition, for messages
     * @throws InputException if it is not a condition on the ports found
     */
    public static Spec of(String source, String condition, Site site, Job job) {
        List<Guess> found = Guess.allIn(site.build());
        Claim bare = SpecReader.claim(source, condition, ports(found));
        Reading reading = new Reading(found, List.of(), Optional.empty());
        if (found.stream().anyMatch(Guess::reversible)) {
            reading = Sampler.read(site, found, job).oriented(way -> way.satisfying(bare.condition()));
        }
        List<Guess> guesses = withCarry(reading.guesses(), bare.condition());
        List<Step> steps = Reading.button(guesses)
                .<List<Step>>map(
                        button -> List.of(new Step.Settle(bare.where()), new Step.UsePort(bare.where(), button)))
                .orElse(List.of());
        Claim claim = new Claim(
                bare.where(),
                bare.name(),
                bare.text(),
                bare.condition(),
                asSaved(guesses, bare, site),
                steps,
                OptionalLong.empty());
        return Spec.of(source, ports(guesses), List.of(claim))
                .withOrigin(site.setting().origin());
    }

    private static List<PortValue> asSaved(List<Guess> guesses, Claim claim, Site site) {
        List<PortValue> held = new ArrayList<>();
        for (Guess guess : guesses) {
            Port port = guess.port();
            if (guess.role().isInput() && !claim.condition().names().contains(port.name())) {
                int[] digits = port.positions().stream()
                        .mapToInt(pos -> guess.role() == Role.LEVERS
                                        && site.build().get(pos).isTrue("powered")
                                ? 1
                                : 0)
                        .toArray();
                held.add(new PortValue(claim.where(), port, port.valueOf(digits)));
            }
        }
        return held;
    }

    private static List<Guess> withCarry(List<Guess> guesses, Expression condition) {
        List<Guess> spare = guesses.stream()
                .filter(guess -> guess.role() == Role.OUTPUT && guess.stray())
                .filter(guess -> !condition.names().contains(guess.port().name()))
                .toList();
        if (spare.size() != 1 || !(condition instanceof Binary equality) || equality.operator() != Operator.EQUAL) {
            return guesses;
        }
        for (Guess row : guesses) {
            if (overflows(row, equality.left(), equality.right(), guesses)
                    || overflows(row, equality.right(), equality.left(), guesses)) {
                List<Guess> joined = new ArrayList<>(guesses);
                joined.set(guesses.indexOf(row), row.toppedWith(spare.get(0)));
                joined.remove(spare.get(0));
                return joined;
            }
        }
        return guesses;
    }

    /** Whether {@code target} is this output row, and {@code value} is too great for it when every input is at its most. */
    private static boolean overflows(Guess row, Expression target, Expression value, List<Guess> guesses) {
        if (row.role() != Role.OUTPUT || !target.equals(new Name(row.port().name()))) {
            return false;
        }
        Spec named = Spec.of("", ports(guesses), List.of());
        try {
            return value.value(name -> named.port(name).orElseThrow().max())
                            .compareTo(row.port().max())
                    > 0;
        } catch (ArithmeticException noValue) {
            return false;
        }
    }

    private static List<Port> ports(List<Guess> guesses) {
        return guesses.stream().map(Guess::port).toList();
    }
}
