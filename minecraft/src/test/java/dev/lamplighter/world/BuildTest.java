package dev.lamplighter.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuildTest {
    private static final BlockState STONE = BlockState.of("stone");

    @ParameterizedTest
    @ValueSource(ints = {3, 12, 40, 2_000_000})
    void holdsWhatAPlainMapHoldsThroughEditsAndCopies(int reach) {
        Random random = new Random(reach);
        List<BlockState> states = List.of(BlockState.AIR, STONE, BlockState.of("glass"), BlockState.of("lever"));
        Map<Pos, BlockState> expected = new HashMap<>();
        Map<Build, Map<Pos, BlockState>> snapshots = new HashMap<>();
        Build.Builder builder = Build.builder();
        for (int edit = 1; edit <= 6000; edit++) {
            Pos pos = new Pos(
                    random.nextInt(-reach, reach), random.nextInt(-reach, reach), random.nextInt(-reach, reach));
            BlockState state = states.get(random.nextInt(states.size()));
            builder.set(pos, state);
            expected.put(pos, state);
            if (edit % 1000 == 0) {
                Build build = builder.build();
                snapshots.put(build, new HashMap<>(expected));
                builder = edit % 2000 == 0 ? build.toBuilder() : builder;
            }
        }
        snapshots.forEach(BuildTest::assertHolds);
    }

    private static void assertHolds(Build build, Map<Pos, BlockState> expected) {
        assertThat(expected.entrySet())
                .allMatch(entry -> build.get(entry.getKey()).equals(entry.getValue()));
        Map<Pos, BlockState> visited = new HashMap<>();
        build.forEach((x, y, z, state) -> visited.put(new Pos(x, y, z), state));
        expected.values().removeIf(BlockState::isAir);
        assertThat(visited).isEqualTo(expected).hasSize(build.blockCount());
    }

    @Test
    void theBoxHoldsEveryPositionThatWasSet() {
        Build build = Build.builder()
                .set(-2, 5, 0, STONE)
                .set(3, -1, 0, BlockState.AIR)
                .build();

        assertThat(build.box()).isEqualTo(new Box(new Pos(-2, -1, 0), new Pos(6, 7, 1)));
        assertThat(build.get(Integer.MAX_VALUE, Integer.MIN_VALUE, 0)).isEqualTo(BlockState.AIR);
        assertThat(Build.builder().build().box()).isEqualTo(Box.EMPTY);
    }

    @Test
    void aBlockEntityOutlivesAChangeOfStateButNotOfBlock() {
        Build build = Build.builder().set(0, 0, 0, "comparator{OutputSignal:3}").build();

        Build turned = build.toBuilder()
                .set(Pos.ZERO, build.get(Pos.ZERO).with("facing", Direction.EAST))
                .build();
        assertThat(turned.block(Pos.ZERO).data().getInt("OutputSignal")).isEqualTo(3);
        assertThat(build.toBuilder().set(Pos.ZERO, STONE).build().blockEntities())
                .isEmpty();
    }

    @Test
    void hoppersKeepTheOrderInWhichTheyWerePlaced() {
        Build build = Build.builder()
                .set(5, 0, 0, "hopper")
                .set(1, 0, 0, "hopper")
                .set(3, 0, 0, "hopper")
                .build();

        assertThat(build.blockEntities().keySet()).extracting(Pos::x).containsExactly(5, 1, 3);
    }

    @Test
    void refusesAPositionBeyondAnyWorld() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Build.builder().set(40_000_000, 0, 0, STONE))
                .withMessageContaining("40000000 0 0 is outside any world");
    }
}
