package dev.lamplighter.verify.timing;

import static dev.lamplighter.verify.timing.Messages.message;

import dev.lamplighter.spec.Port;
import dev.lamplighter.verify.Stopwatch;
import dev.lamplighter.verify.claim.InputSpace;
import dev.lamplighter.verify.plan.Engine;
import dev.lamplighter.work.Job;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Chooses the changes that a survey runs: every one, or a seeded sample that looks for slow ones. */
final class ChangeSearch {
    /** Up to this many bits of input, which make 4,032 changes, running them all is the quickest way. */
    static final int FEW_BITS = 6;

    /** Beyond this many there is no hope of running them all. */
    private static final int MAX_BITS = 16;

    /** How many changes in a row must show nothing new before a sample ends. */
    private static final int PATIENCE = 4096;

    /** The same on the reference engine, which is some hundred times slower. */
    private static final int REFERENCE_PATIENCE = 512;

    private final DelaySurvey survey;
    private final Job job;
    private final InputSpace inputs;
    private final int bits;
    private final Random random;

    ChangeSearch(DelaySurvey survey) {
        this.survey = survey;
        job = survey.runner.job;
        inputs = survey.runner.build.inputs;
        bits = inputs.bits();
        random = new Random(survey.runner.build.plan.placedBuild().setting().seed());
    }

    /** Runs every change in order, and returns whether that was done. It gives up as soon as its pace is too slow. */
    boolean runAll(TimeShare time) {
        if (bits > MAX_BITS) {
            return false;
        }
        long pairs = 1L << (2 * bits);
        Stopwatch watch = Stopwatch.start();
        for (long pair = 0; pair < pairs; pair++) {
            boolean tooSlow = pair > PATIENCE
                    && watch.seconds() / pair * (pairs - pair)
                            > time.remaining().toSeconds();
            if (tooSlow || time.isOver()) {
                return false;
            }
            survey.add(InputChange.of(BigInteger.valueOf(pair), bits));
            job.progress(message("doing.all"), pair, pairs);
        }
        return true;
    }

    /** Tries new changes, and near neighbours of the slowest so far, by turns. Those find long carries bit by bit. */
    void sample(TimeShare time) {
        int idle = 0;
        for (long draw = 0; idle < patience() && !time.isOver(); draw++) {
            Optional<InputChange> slow =
                    draw % 2 == 0 ? Optional.empty() : survey.slowest(random.nextInt(survey.outputs()));
            idle = survey.add(slow.map(this::neighbour).orElseGet(this::draw)) ? 0 : idle + 1;
            job.progress(message("doing.sample"), draw, 0);
        }
    }

    private int patience() {
        return survey.runner.engineUsed() == Engine.COMPILED ? PATIENCE : REFERENCE_PATIENCE;
    }

    private InputChange draw() {
        BigInteger from = drawInput();
        return new InputChange(from, random.nextBoolean() ? drawInput() : from.flipBit(random.nextInt(bits)));
    }

    /** Half of all inputs are uniform. In the rest, each port may have a corner value. */
    BigInteger drawInput() {
        if (random.nextBoolean()) {
            return new BigInteger(bits, random);
        }
        BigInteger input = BigInteger.ZERO;
        for (Port port : inputs.ports()) {
            BigInteger value = switch (random.nextInt(6)) {
                case 0 -> BigInteger.ZERO;
                case 1 -> BigInteger.ONE;
                case 2 -> BigInteger.ZERO.setBit(random.nextInt(port.width()));
                case 3, 4 -> BigInteger.ZERO.setBit(port.width()).subtract(BigInteger.ONE);
                default -> new BigInteger(port.width(), random);
            };
            input = input.or(value.shiftLeft(inputs.offset(port)));
        }
        return input;
    }

    private InputChange neighbour(InputChange change) {
        BigInteger pair = change.pair(bits);
        for (int flips = 1 + random.nextInt(3); flips > 0; flips--) {
            int bit = random.nextInt(bits);
            int which = random.nextInt(3);
            pair = which == 0 ? pair : pair.flipBit(bit);
            pair = which == 1 ? pair : pair.flipBit(bit + bits);
        }
        return InputChange.of(pair, bits);
    }

    /** A change that takes exactly as long, with as many bits cleared as allow that, so that it is easy to try. */
    InputChange simplified(InputChange change, TimeShare time) {
        int delay = survey.runner.run(change).delay();
        BigInteger pair = change.pair(bits);
        for (int bit = bits - 1; bit >= 0 && delay > 0 && !time.isOver(); bit--) {
            BigInteger neither = pair.clearBit(bit).clearBit(bit + bits);
            for (BigInteger simpler : List.of(neither, pair.clearBit(bit + bits), pair.clearBit(bit))) {
                if (!simpler.equals(pair)
                        && survey.runner.run(InputChange.of(simpler, bits)).delay() == delay) {
                    pair = simpler;
                    break;
                }
            }
        }
        return InputChange.of(pair, bits);
    }
}
