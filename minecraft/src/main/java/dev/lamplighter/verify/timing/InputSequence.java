package dev.lamplighter.verify.timing;

import static dev.lamplighter.verify.timing.Messages.message;

import dev.lamplighter.block.signal.Torch;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.spec.Ticks;
import dev.lamplighter.verify.plan.Engine;
import dev.lamplighter.work.UndecidedException;
import dev.lamplighter.world.Pos;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A stream of inputs with the right outputs for each, to feed a build at a steady pace. */
final class InputSequence {
    /** How many random inputs end the stream. */
    private static final int DRAWN = 4096;

    /** As many as the slower reference engine is given. */
    private static final int REFERENCE_LENGTH = 256;

    /** Up to this many bits of input, the stream holds every change. */
    private static final int FEW_BITS = 5;

    /** How many of the slowest changes are made back and forth, each often enough to burn a torch out. */
    private static final int MAX_REPEATED = 16;

    /** The most changes that cannot burn out a torch which turns once for each. */
    private static final int BURST = 2 * (Torch.BURNOUT_LIMIT - 1);

    private final List<BigInteger> inputs = new ArrayList<>();
    private final List<byte[]> outputs = new ArrayList<>();

    /** Draws a stream for a surveyed build: the slowest changes, and then others for as long as time allows. */
    InputSequence(DelaySurvey survey, TimeShare time) {
        ChangeRunner runner = survey.runner;
        List<BigInteger> wanted = new ArrayList<>();
        for (InputChange slow : survey.slowest().stream().limit(MAX_REPEATED).toList()) {
            for (int i = 0; i <= Torch.BURNOUT_LIMIT; i++) {
                wanted.addAll(List.of(slow.from(), slow.to()));
            }
        }
        int bits = runner.build.inputs.bits();
        for (long pair = 0; bits <= FEW_BITS && pair < 1L << (2 * bits); pair++) {
            InputChange change = InputChange.of(BigInteger.valueOf(pair), bits);
            wanted.addAll(List.of(change.from(), change.to()));
        }
        Stream.generate(new ChangeSearch(survey)::drawInput)
                .limit(runner.engineUsed() == Engine.COMPILED ? DRAWN : REFERENCE_LENGTH)
                .forEach(wanted::add);

        for (BigInteger input : wanted) {
            if (inputs.size() > 2 * Torch.BURNOUT_LIMIT && time.isOver()) {
                break;
            }
            inputs.add(input);
            outputs.add(runner.outputs(input));
        }
    }

    /**
     * Finds how fast the stream may be fed.
     *
     * @throws UndecidedException if it goes wrong even with a rest after each input, which takes memory
     */
    Throughput throughput(DelaySurvey survey) {
        requireNoMemory(survey);
        Rate rate = fastest(survey);
        Optional<RateFailure> faster =
                rate.period() > 1 ? Optional.of(failureAbove(survey.runner, rate)) : Optional.empty();
        return new Throughput(rate, faster.filter(failure -> failure.wrong() > 0), fastestBurst(survey, rate));
    }

    /** Every period is tried, as one may work where a longer one does not. */
    private Rate fastest(DelaySurvey survey) {
        for (int period = 1; ; period++) {
            survey.runner.job.progress(message("doing.rate", Ticks.print(period)), 0, 0);
            Optional<Rate> rate = at(survey.runner, period, survey.delay(), survey.delay() + period);
            if (rate.isPresent()) {
                return rate.get();
            }
            if (period > survey.settlingTicks() + SignalPorts.REST) {
                throw new UndecidedException(message("memory.pace"));
            }
        }
    }

    /** No single change shows a memory that takes several to reach an output, as a counter's top bit does. */
    void requireNoMemory(DelaySurvey survey) {
        TimedBuild build = survey.runner.build;
        survey.runner.play(ports -> {
            ports.restAt(inputs.get(0));
            for (int i = 1; i < inputs.size(); i++) {
                Response response = new Response(ports, inputs.get(i));
                if (!Arrays.equals(response.after, outputs.get(i))) {
                    throw new UndecidedException(message(
                            "memory.long",
                            build.inputs.print(inputs.get(i)),
                            build.print(outputs.get(i)),
                            build.print(response.after),
                            i));
                }
                ports.advance(SignalPorts.REST);
            }
            return ports;
        });
    }

    /** A faster pace that works in short bursts, if all that is seen to spoil it in a long stream is a burnt-out torch. */
    private Optional<BurstRate> fastestBurst(DelaySurvey survey, Rate sustained) {
        ChangeRunner runner = survey.runner;
        return IntStream.range(1, sustained.period())
                .mapToObj(period -> at(runner, period, survey.delay(), survey.delay() + period, BURST))
                .flatMap(Optional::stream)
                .findFirst()
                .flatMap(rate -> firstBurnout(runner, rate.period()).map(torch -> new BurstRate(rate, BURST, torch)));
    }

    /** What goes wrong one game tick faster than a rate. */
    private RateFailure failureAbove(ChangeRunner runner, Rate rate) {
        Rate faster = new Rate(rate.period() - 1, rate.latency(), inputs.size());
        return runner.play(ports -> {
            BitSet latency = new BitSet();
            latency.set(faster.latency());
            BitSet wrongOutputs = new BitSet();
            AtomicInteger wrong = new AtomicInteger();
            PacedRun.Listener tally = (unused, seen, expected) -> {
                wrong.incrementAndGet();
                IntStream.range(0, seen.length)
                        .filter(i -> seen[i] != expected[i])
                        .forEach(wrongOutputs::set);
            };
            new PacedRun(ports, faster.period(), latency, tally).feed(inputs, outputs);
            return new RateFailure(
                    faster,
                    wrong.get(),
                    wrongOutputs.stream().mapToObj(runner.build.outputs::get).toList());
        });
    }

    private Optional<Pos> firstBurnout(ChangeRunner runner, int period) {
        ReferenceSimulation simulation = runner.build.reference();
        SignalPorts ports = runner.build.ports(simulation, runner.job);
        ports.restAt(inputs.get(0));
        for (int i = 1;
                i < Math.min(inputs.size(), REFERENCE_LENGTH)
                        && simulation.burntOut().isEmpty();
                i++) {
            ports.set(inputs.get(i));
            ports.advance(period);
        }
        return simulation.burntOut().stream()
                .map(simulation.view()::pos)
                .sorted()
                .findFirst();
    }

    /** Whether another build gives the same outputs at a throughput's rates, and no later. */
    boolean isKeptUp(ChangeRunner other, Throughput throughput) {
        Rate rate = throughput.rate();
        return at(other, rate.period(), 0, rate.latency()).isPresent()
                && throughput.burst().map(BurstRate::rate).stream()
                        .allMatch(fast -> at(other, fast.period(), 0, fast.latency(), BURST)
                                .isPresent());
    }

    /** Feeds the stream at one pace, and finds the least latency in a range at which all the outputs are right. */
    private Optional<Rate> at(ChangeRunner runner, int period, int least, int most) {
        return at(runner, period, least, most, inputs.size());
    }

    /** The same in bursts of so many changes, each of which starts from rest. */
    private Optional<Rate> at(ChangeRunner runner, int period, int least, int most, int burst) {
        return runner.play(ports -> {
            BitSet latencies = new BitSet();
            latencies.set(least, most + 1);
            PacedRun run =
                    new PacedRun(ports, period, latencies, (latency, seen, expected) -> latencies.clear(latency));
            for (int first = 0; first < inputs.size() && !latencies.isEmpty(); first += burst) {
                int end = Math.min(inputs.size(), first + burst + 1);
                run.feed(inputs.subList(first, end), outputs.subList(first, end));
            }
            return latencies.stream()
                    .mapToObj(latency -> new Rate(period, latency, inputs.size()))
                    .findFirst();
        });
    }
}
