package dev.lamplighter.verify.timing;

import static dev.lamplighter.verify.timing.Messages.message;

import dev.lamplighter.spec.Port;
import dev.lamplighter.verify.Deadline;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Timing presses no buttons, so it would miss all that a counter or a memory does. This looks for such a build. */
final class ButtonCheck {
    private static final int PRESSES = 64;

    private ButtonCheck() {}

    /** Presses each port of buttons in turn, with random inputs, and throws if the outputs then settle otherwise. */
    static void requireNoEffect(TimedBuild build, List<Port> buttons, Job job) {
        SignalPorts pressed = build.ports(build.reference(), job);
        SignalPorts untouched = build.ports(build.reference(), job);
        Random random = new Random(0);
        for (int i = 0; i < PRESSES; i++) {
            Deadline.check(job);
            BigInteger input = new BigInteger(build.inputs.bits(), random);
            Port button = buttons.get(i % buttons.size());
            untouched.moveTo(input);
            pressed.moveTo(input);
            pressed.press(button);
            pressed.moveTo(input);
            if (!Arrays.equals(pressed.read(), untouched.read())) {
                throw new UndecidedException(message(
                        "memory.button", button.name(), build.print(untouched.read()), build.print(pressed.read())));
            }
        }
    }
}
