package dev.lamplighter.verify.proof;

import java.math.BigInteger;

/** The input whose outputs change last, and the smallest of several such, among those seen so far. Thread-safe. */
final class Slowest {
    private BigInteger input = BigInteger.ZERO;
    private long ticks;

    /** The time that another input must exceed to take its place. */
    synchronized long toBeat(BigInteger rival) {
        return ticks > 0 && rival.compareTo(input) < 0 ? ticks - 1 : ticks;
    }

    synchronized void offer(BigInteger rival, long time) {
        if (time > toBeat(rival)) {
            input = rival;
            ticks = time;
        }
    }

    synchronized BigInteger input() {
        return input;
    }

    synchronized long ticks() {
        return ticks;
    }
}
