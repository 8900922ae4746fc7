package dev.lamplighter.minecraft;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lamplighter.game.Simulation;
import dev.lamplighter.testing.Checkout;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The example in docs/specs.md, where {@code ManualTest} holds it to be the same. */
class AdderTest {
    private final Path builds = Checkout.path("examples/builds");

    @Test
    void addsAndRewinds() {
        Circuit adder = Circuit.of(Builds.read(builds.resolve("adder.mcfunction")))
                .define("a", "{from: 0 1 0, step: 9 0 0, bits: 4}")
                .define("b", "{from: 3 1 0, step: 9 0 0, bits: 4}")
                .define("out", "{from: 2 1 16, step: 9 0 0, bits: 5}");
        List<Integer> seen = new ArrayList<>();
        adder.listen("out", (value, tick) -> seen.add(value.intValue()));
        Simulation.Snapshot start = adder.snapshot();

        adder.set("a", 1);
        adder.set("b", 4);
        adder.step(60);
        assertEquals(5, adder.get("out"));
        assertTrue(seen.size() > 1, "the lamps flicker as the carries ripple");

        adder.restore(start);
        assertEquals(0, adder.get("out"));
    }

    @Test
    void passesItsSpec() {
        for (Specs.Outcome test : Specs.run(builds.resolve("adder.yaml"))) {
            assertTrue(test.passed(), test.details());
        }
    }
}
