package dev.lamplighter.judge.program;

import dev.lamplighter.judge.source.SourceLanguage;
import java.time.Duration;

/**
 * What one run may use, all its processes together.
 *
 * @param time processor time, so that a busy machine does not change a verdict
 * @param memory resident bytes
 * @param output bytes of standard output
 */
public record RunLimits(Duration time, long memory, long output) {
    public static final RunLimits DEFAULT = new RunLimits(Duration.ofSeconds(2), 256L << 20, 1L << 20);

    /** Far more than a shell, a runtime and its helpers need, and far fewer than hurt the machine. */
    public static final int PROCESSES = 64;

    /** Returns the time on the clock after which a program that only waits is stopped too. */
    Duration wallTime() {
        return time.multipliedBy(2).plusSeconds(1);
    }

    /**
     * Returns the bytes of stack. A judge allows all of the memory; with a little less, and at most 256 MB, endless
     * recursion soon ends as a crash that can be named.
     */
    long stack() {
        return Math.max(64L << 20, Math.min(memory / 4 * 3, 256L << 20));
    }

    /** Returns these limits with the allowance that BOJ gave a slower or larger language. */
    public RunLimits allowingFor(SourceLanguage language) {
        return switch (language) {
            case C, CPP -> this;
            case RUST -> scaled(1, 0, 1, 16);
            case GO -> scaled(1, 2, 1, 512);
            case JAVA, KOTLIN -> scaled(2, 1, 2, 16);
            case PYTHON -> scaled(3, 2, 2, 32);
            case PYPY -> scaled(3, 2, 2, 128);
            case NODE -> scaled(3, 2, 2, 0);
        };
    }

    /** Returns these limits with the time and the memory each multiplied, and then added to. */
    public RunLimits scaled(int timeFactor, int seconds, int memoryFactor, long megabytes) {
        return new RunLimits(
                time.multipliedBy(timeFactor).plusSeconds(seconds), memory * memoryFactor + (megabytes << 20), output);
    }
}
