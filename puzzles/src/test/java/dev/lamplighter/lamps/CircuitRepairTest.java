package dev.lamplighter.lamps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lamplighter.report.Finding;
import dev.lamplighter.report.Place;
import dev.lamplighter.report.Repair;
import dev.lamplighter.report.Repair.Status;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

/** In the grids, B is a block, L a lamp and - dust. */
class CircuitRepairTest {
    @Test
    void aWorkingCircuitGetsNoEdits() {
        Repair<Circuit> repair = repair("B--L.");
        assertThat(repair.edits()).isEmpty();
        assertThat(repair.optimal()).isTrue();
    }

    @Test
    void lampsShareAWire() {
        Repair<Circuit> repair = repair("""
                .....L
                B.....
                .....L
                """);
        assertThat(repair.cost()).isEqualTo(5);
    }

    @Test
    void lampsShareABlockThatNeitherWouldChoose() {
        assertThat(repair("L.......L").cost()).isEqualTo(9 + 6);
    }

    @Test
    void aNewBlockRefreshesOldDust() {
        Repair<Circuit> repair = repair("B----------.----------L");
        assertThat(repair.summary()).hasToString("Add 1 block, at a cost of 9. No repair is cheaper.");
        assertThat(repair.edits().get(0).message()).hasToString("Put a redstone block at 11 0.");
        assertThat(repair.summary().text(Locale.KOREAN)).startsWith("블록 1개를 놓으세요.");
    }

    @Test
    void dustIsEnoughUpToTheFourteenth() {
        assertThat(repair("B-------------.L").cost()).isEqualTo(1);
        assertThat(repair("B--------------.L").cost()).isEqualTo(9);
    }

    @Test
    void lampsThatNothingCanLightAreNamed() {
        Repair<Circuit> repair = repair("LL.L---------------.");
        assertThat(repair.ok()).isFalse();
        assertThat(repair.obstacles()).map(Finding::at).containsExactly(Place.of(0, 0));
        assertThat(repair.obstacles()).map(Finding::rule).containsExactly("walled-in");
        assertThat(repair("L---------------.").obstacles()).map(Finding::rule).containsExactly("no-room");
        assertThat(repair("L--------------.").cost()).isEqualTo(9);
    }

    @Test
    void costMatchesExhaustiveSearch() {
        Random random = new Random(1);
        for (int i = 0; i < Integer.getInteger("circuits", 1_000); i++) {
            // The long, thin ones are those in which the signal runs out.
            int height = 1 + random.nextInt(4);
            int width = 2 + random.nextInt(random.nextBoolean() ? 4 : 40);
            Circuit.Builder builder = Circuit.builder(width, height);
            for (int cell = 0; cell < width * height; cell++) {
                builder.put(cell % width, cell / width, Part.DUST);
            }
            scatter(builder, width, height, Part.BLOCK, random.nextInt(3), random);
            scatter(builder, width, height, Part.LAMP, 1 + random.nextInt(9), random);
            for (int walls = random.nextInt(4), x = random.nextInt(width); walls > 0; walls--) {
                for (int y = 0; y < height && y + walls * height <= 9; y++) {
                    builder.put((x + walls * (i % 9)) % width, y, Part.EMPTY);
                }
            }
            scatter(builder, width, height, Part.EMPTY, random.nextInt(4), random);
            Circuit circuit = builder.build();
            Repair<Circuit> repair = CircuitRepair.find(circuit, Job.unlimited());
            assertThat(repair.optimal() ? OptionalInt.of(repair.cost()) : OptionalInt.empty())
                    .as(circuit::text)
                    .isEqualTo(EveryAddition.leastCost(circuit));
        }
    }

    @Test
    void tenScatteredLampsAreProved() {
        assertThat(CircuitRepair.find(scattered(30, 10), Job.unlimited()).status())
                .isEqualTo(Status.OPTIMAL);
    }

    @Test
    void manyLampsAreProvedWhereTheyCanShareNothing() {
        Repair<Circuit> repair = repair(("L.L" + ".".repeat(40)).repeat(20));
        assertThat(repair.cost()).isEqualTo(20 * 9);
        assertThat(repair.optimal()).isTrue();
    }

    @Test
    void aCancelledSearchGivesItsBestSoFar() {
        AtomicReference<Job> job = new AtomicReference<>();
        job.set(Job.within(Duration.ofDays(1), progress -> {
            if (progress.doing().toString().startsWith("Best so far")) {
                job.get().cancel();
            }
        }));
        Repair<Circuit> repair = CircuitRepair.find(scattered(50, 60), job.get());
        assertThat(repair.status()).isEqualTo(Status.UNPROVED);
        assertThat(repair.result().solve()).isEqualTo("success");
    }

    @Test
    void tooManyLampsGetARepairWithoutAProof() {
        Repair<Circuit> repair = repair("L.".repeat(20));
        assertThat(repair.status()).isEqualTo(Status.UNPROVED);
        assertThat(repair.cost()).isEqualTo(10 * 9);
    }

    @Test
    void withNoTimeThereIsNoAnswer() {
        assertThatThrownBy(() -> CircuitRepair.find(scattered(9, 2), Job.within(Duration.ZERO)))
                .isInstanceOf(UndecidedException.class);
    }

    private static Circuit scattered(int size, int lamps) {
        Circuit.Builder builder = Circuit.builder(size, size);
        scatter(builder, size, size, Part.LAMP, lamps, new Random(lamps));
        return builder.build();
    }

    private static void scatter(Circuit.Builder builder, int width, int height, Part part, int count, Random random) {
        for (int i = 0; i < count; i++) {
            builder.put(random.nextInt(width), random.nextInt(height), part);
        }
    }

    private static Repair<Circuit> repair(String grid) {
        List<String> rows = grid.lines().toList();
        Circuit.Builder builder = Circuit.builder(rows.get(0).length(), rows.size());
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).length(); x++) {
                builder.put(x, y, Part.values()[".-BL".indexOf(rows.get(y).charAt(x))]);
            }
        }
        return CircuitRepair.find(builder.build(), Job.unlimited());
    }
}
