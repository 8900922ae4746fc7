package dev.lamplighter.pipes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lamplighter.report.Repair;
import dev.lamplighter.report.Repair.Status;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class PipeRepairTest {
    @Test
    void aWholeMapGetsNoEdits() {
        Repair<PipeMap> repair = repair("M--Z");
        assertThat(repair.edits()).isEmpty();
        assertThat(repair.status()).isEqualTo(Status.UNIQUE);
    }

    @Test
    void editsAreSentencesInEitherLanguage() {
        assertThat(sentences(repair("M.|Z-"), Locale.ENGLISH))
                .containsExactly(
                        "Put '-' at row 1, column 2.",
                        "Change the '|' at row 1, column 3 to '-'.",
                        "Remove the '-' at row 1, column 5.");
        assertThat(sentences(repair("M.Z"), Locale.KOREAN)).containsExactly("1행 2열에 '-' 블록을 놓으세요.");
    }

    @Test
    void aLongDetourBeatsOneChange() {
        Repair<PipeMap> repair = repair("""
                .....
                M.|.Z
                .....
                """);
        assertThat(repair.edits()).allMatch(edit -> edit.from().equals("."));
        assertThat(repair.cost()).isEqualTo(6);
        assertThat(repair.status()).isEqualTo(Status.TIED);
    }

    @Test
    void aTileThatLeavesARingIsNotARepair() {
        Repair<PipeMap> repair = repair("""
                ..1-4..
                M-+-.-4
                ..2-3.Z
                """);
        assertThat(repair.result().isWhole()).isTrue();
        assertThat(repair.edits()).anyMatch(edit -> !edit.from().equals("."));
    }

    @Test
    void anOddEndInAWideFieldIsSeenAtOnce() {
        // The tile's one free end makes three in the field, which no number of additions can pair up.
        PipeMap map = PipeMap.builder(20, 20)
                .put(1, 1, Tile.SOURCE)
                .put(20, 20, Tile.SINK)
                .put(1, 2, Tile.VERTICAL)
                .build();
        Repair<PipeMap> repair = PipeRepair.find(map, Job.unlimited());
        assertThat(price(repair)).isEqualTo(EveryRoute.CHANGE + 36);
    }

    @Test
    void agreesWithSolveWhereOneTileIsEnough() {
        for (int seed = 0; seed < 60; seed++) {
            PipeMap map = MapGenerator.puzzle(6, 7, MapClass.values()[seed % 3], seed);
            Repair<PipeMap> repair = PipeRepair.find(map, Job.unlimited());
            assertThat(repair.edits())
                    .map(edit -> edit.at() + " " + edit.to())
                    .containsExactly(map.solve().answer().orElseThrow().toString());
            assertThat(repair.status()).isEqualTo(Status.UNIQUE);
        }
    }

    @Test
    void costAndUniquenessMatchExhaustiveSearch() {
        Random random = new Random(1);
        for (int i = 0; i < Integer.getInteger("maps", 2_000); i++) {
            PipeMap whole = MapGenerator.whole(1 + random.nextInt(4), 2 + random.nextInt(4), random.nextDouble(), i);
            PipeMap map = damaged(whole, random.nextDouble(), Math.pow(random.nextDouble(), 3), random);
            EveryRoute oracle = new EveryRoute(map);
            Repair<PipeMap> repair = PipeRepair.find(map, Job.unlimited());
            assertThat(price(repair)).as(map::text).isEqualTo(oracle.leastPrice);
            assertThat(repair.status())
                    .as(map::text)
                    .isEqualTo(oracle.cheapestRoutes == 1 ? Status.UNIQUE : Status.TIED);
        }
    }

    @Test
    void aLargeMapIsRepairedWithNoMoreThanWasErased() {
        PipeMap whole = MapGenerator.whole(100, 100, 0.5, 7);
        PipeMap map = damaged(whole, 0.2, 0, new Random(7));
        Repair<PipeMap> repair = PipeRepair.find(map, Job.unlimited());
        assertThat(repair.optimal()).isTrue();
        assertThat(price(repair)).isLessThanOrEqualTo(pipes(whole) - pipes(map));
    }

    @Test
    void aCancelledSearchGivesItsBestSoFar() {
        PipeMap map = damaged(MapGenerator.whole(25, 25, 0.5, 3), 0.3, 0, new Random(3));
        AtomicReference<Job> job = new AtomicReference<>();
        job.set(Job.within(Duration.ofDays(1), progress -> {
            if (progress.doing().toString().startsWith("Best so far")) {
                job.get().cancel();
            }
        }));
        Repair<PipeMap> repair = PipeRepair.find(map, job.get());
        assertThat(repair.status()).isEqualTo(Status.UNPROVED);
        assertThat(repair.result().isWhole()).isTrue();
    }

    @Test
    void withNoTimeThereIsNoAnswerButForASingleGap() {
        Job none = Job.within(Duration.ZERO);
        assertThatThrownBy(() -> PipeRepair.find(map("M..Z"), none)).isInstanceOf(UndecidedException.class);
        assertThat(PipeRepair.find(map("M-.Z"), none).status()).isEqualTo(Status.UNIQUE);
    }

    private static PipeMap damaged(PipeMap whole, double erased, double wrong, Random random) {
        PipeMap.Builder map = whole.toBuilder();
        for (int row = 1; row <= whole.rows(); row++) {
            for (int column = 1; column <= whole.columns(); column++) {
                if (!whole.tileAt(row, column).isEnd() && random.nextDouble() < wrong) {
                    map.put(row, column, Tile.PIPES.get(random.nextInt(Tile.PIPES.size())));
                } else if (whole.tileAt(row, column).isPipe() && random.nextDouble() < erased) {
                    map.put(row, column, Tile.EMPTY);
                }
            }
        }
        return map.build();
    }

    private static int pipes(PipeMap map) {
        return (int) map.text()
                        .lines()
                        .skip(1)
                        .flatMapToInt(String::chars)
                        .filter(c -> c != '.')
                        .count()
                - 2;
    }

    private static int price(Repair<PipeMap> repair) {
        return repair.edits().stream()
                .mapToInt(edit -> edit.from().equals(".") ? 1 : EveryRoute.CHANGE)
                .sum();
    }

    private static List<String> sentences(Repair<PipeMap> repair, Locale locale) {
        return repair.edits().stream().map(edit -> edit.message().text(locale)).toList();
    }

    private static Repair<PipeMap> repair(String rows) {
        return PipeRepair.find(map(rows), Job.unlimited());
    }

    private static PipeMap map(String rows) {
        List<String> lines = rows.lines().toList();
        return PipeMap.parse(lines.size() + " " + lines.get(0).length() + "\n" + rows);
    }
}
