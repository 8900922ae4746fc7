package dev.lamplighter.pipes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lamplighter.input.InputException;
import dev.lamplighter.report.Repair;
import dev.lamplighter.work.Job;
import org.junit.jupiter.api.Test;

class GapGeneratorTest {
    @Test
    void exhaustiveSearchFindsOneBestRepairWithThatManyAdditions() {
        for (int seed = 0; seed < 40; seed++) {
            int gaps = 1 + seed % 5;
            PipeMap map = GapGenerator.puzzle(4, 5, gaps, seed, Job.unlimited());
            EveryRoute oracle = new EveryRoute(map);
            assertThat(oracle.leastPrice).as(map::text).isEqualTo(gaps);
            assertThat(oracle.cheapestRoutes).as(map::text).isOne();
        }
    }

    @Test
    void aSeedAlwaysGivesTheSameMap() {
        PipeMap map = GapGenerator.puzzle(25, 25, 80, 5, Job.unlimited());
        assertThat(GapGenerator.puzzle(25, 25, 80, 5, Job.unlimited())).isEqualTo(map);
        Repair<PipeMap> repair = PipeRepair.find(map, Job.unlimited());
        assertThat(repair.cost()).isEqualTo(80);
        assertThat(repair.status()).isEqualTo(Repair.Status.UNIQUE);
    }

    @Test
    void tooManyGapsAreRefused() {
        assertThatThrownBy(() -> GapGenerator.puzzle(4, 4, 14, 1, Job.unlimited()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("ask for fewer gaps");
    }
}
