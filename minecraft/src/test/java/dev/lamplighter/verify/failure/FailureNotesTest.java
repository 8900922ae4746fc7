package dev.lamplighter.verify.failure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lamplighter.verify.SpecText;
import java.util.List;
import org.junit.jupiter.api.Test;

class FailureNotesTest {
    /** A lever, two dust and a lamp; beside the lamp, live dust that points past it. */
    private static final String BUILD = """
            blocks:
              - 0 0 0 stone
              - 1 0 0 stone
              - 2 0 0 stone
              - 3 0 1 stone
              - 0 1 0 lever[face=floor]
              - 1 1 0 redstone_wire[east=side,west=side]
              - 2 1 0 redstone_wire[east=side,west=side]
              - 3 1 0 redstone_lamp
              - 3 1 1 redstone_wire[east=side,west=side,power=15]
              - 4 1 1 redstone_block
            ports:
              in: 0 1 0
              out: 3 1 0
            """;

    private static List<String> failure(String start, String steps) {
        return SpecText.run(start + "tests:\n  - steps:\n"
                        + steps.replace("; ", "\n").replaceAll("(?m)^", "      - "))
                .failure()
                .orElseThrow()
                .lines();
    }

    @Test
    void namesTheBlocksSetAfterTheStartNearestFirst() {
        assertThat(failure(
                        BUILD,
                        "setblock: 3 2 0 glass; wait: 2gt; setblock: 2 0 0 air; wait: 2gt; fill: 9 0 0 12 0 0 dirt; "
                                + "set: {in: 1}; wait: 4gt; expect: {out: 1}; setblock: 3 0 0 dirt"))
                .contains(
                        "The test itself set 2 0 0 to air in tick 2, 9 0 0 to dirt in tick 4, 10 0 0 to dirt in tick 4, and 2 other blocks.");
    }

    @Test
    void saysThatAPortsBlockIsGone() {
        assertThat(failure(BUILD, "set: {in: 1}; wait: 4gt; setblock: 3 1 0 stone; expect: {out: 1}"))
                .contains(
                        "The test itself set 3 1 0 to stone in tick 4.",
                        "The block of out at 3 1 0 is no longer redstone_lamp: it is now stone.");
    }

    @Test
    void anotherOutputIsNoNearMiss() {
        assertThat(failure(BUILD, "expect: {out: 1}")).anyMatch(line -> line.contains("Nearest miss"));
        assertThat(failure(BUILD + "  other: 3 1 1\n", "expect: {out: 1, other: 1}"))
                .noneMatch(line -> line.contains("Nearest miss"));
    }
}
