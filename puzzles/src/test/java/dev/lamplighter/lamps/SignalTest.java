package dev.lamplighter.lamps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lamplighter.report.Explanation;
import dev.lamplighter.report.Finding;
import dev.lamplighter.report.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class SignalTest {
    @Provide
    Arbitrary<Circuit> circuits() {
        Arbitrary<Circuit> wired = Arbitraries.longs().map(seed -> Circuit.parse(CircuitGenerator.input(14, 9, seed)));
        return Arbitraries.oneOf(wired, Arbitraries.longs().map(seed -> scattered(new Random(seed))));
    }

    private static Circuit scattered(Random random) {
        int width = 1 + random.nextInt(22);
        int height = 1 + random.nextInt(8);
        Circuit.Builder circuit = Circuit.builder(width, height);
        for (int cell = 0; cell < width * height; cell++) {
            int roll = random.nextInt(60);
            circuit.put(
                    cell % width,
                    cell / width,
                    roll < 1 ? Part.BLOCK : roll < 5 ? Part.LAMP : roll < 48 ? Part.DUST : Part.EMPTY);
        }
        return circuit.build();
    }

    @Property(seed = "1", tries = 400)
    void spreadsAsTheStatementSays(@ForAll("circuits") Circuit circuit) {
        Statement statement = new Statement(circuit);
        Signal signal = circuit.signal();
        List<Place> dark = new ArrayList<>();
        for (int y = 0; y < circuit.height(); y++) {
            for (int x = 0; x < circuit.width(); x++) {
                assertThat(signal.strengthAt(x, y)).isEqualTo(statement.strength(x, y));
                assertThat(signal.secondAt(x, y)).isEqualTo(statement.firstSecond(x, y));
                if (circuit.partAt(x, y) == Part.LAMP && statement.strength(x, y) == 0) {
                    dark.add(Place.of(x, y));
                }
            }
        }
        assertThat(circuit.solve()).isEqualTo(dark.isEmpty() ? "success" : "failed");
        assertThat(circuit.check().findings()).map(Finding::at).isEqualTo(dark);
    }

    @Property(seed = "2", tries = 300)
    void explainsEachCellByAnUnbrokenPathFromABlock(@ForAll("circuits") Circuit circuit, @ForAll Random random) {
        int x = random.nextInt(circuit.width());
        int y = random.nextInt(circuit.height());
        Statement statement = new Statement(circuit);
        Explanation explanation = circuit.explain(x, y);

        assertThat(explanation.on()).isEqualTo(statement.strength(x, y) > 0);
        for (int i = 0; i < Math.min(explanation.chain().size(), 40); i++) {
            Place at = explanation.chain().get(i).at();
            assertThat(explanation.chain().get(i).strength()).isEqualTo(statement.strength(at.get(0), at.get(1)));
            if (i == 0) {
                assertThat(circuit.partAt(at.get(0), at.get(1))).isEqualTo(Part.BLOCK);
            } else {
                Place before = explanation.chain().get(i - 1).at();
                assertThat(Math.abs(at.get(0) - before.get(0)) + Math.abs(at.get(1) - before.get(1)))
                        .isOne();
            }
        }
    }

    @Property(seed = "3", tries = 200)
    void turningOrMirroringKeepsTheAnswer(@ForAll("circuits") Circuit circuit, @ForAll boolean mirror) {
        Circuit.Builder moved = Circuit.builder(circuit.height(), circuit.width());
        for (int x = 0; x < circuit.width(); x++) {
            for (int y = 0; y < circuit.height(); y++) {
                moved.put(mirror ? y : circuit.height() - 1 - y, x, circuit.partAt(x, y));
            }
        }
        assertThat(moved.build().solve()).isEqualTo(circuit.solve());
    }

    @Property(seed = "4", tries = 200)
    void theOrderOfThePartsDoesNotMatter(@ForAll("circuits") Circuit circuit, @ForAll Random random) {
        List<String> lines = new ArrayList<>(circuit.text().lines().toList());
        Collections.shuffle(lines.subList(2, lines.size()), random);
        assertThat(Circuit.parse(String.join("\n", lines))).isEqualTo(circuit);
    }
}
