package dev.lamplighter.repair.locate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lamplighter.grid.Grid;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Pos;
import java.util.Set;
import org.junit.jupiter.api.Test;

class DeadEndsTest {
    @Test
    void aHopperOrAPistonThatAnotherBringsPowerToIsNoSuspect() {
        Build build = Build.builder()
                .set(0, 0, 0, "lever[face=wall,facing=west]")
                .set(1, 0, 0, "sticky_piston[facing=east]")
                .set(2, 0, 0, "redstone_block")
                .set(4, 0, 0, "piston[facing=east]")
                .set(9, 0, 0, "hopper")
                .set(12, 0, 0, "piston[facing=up]")
                .set(15, 0, 0, "redstone_lamp")
                .build();

        assertThat(new DeadEnds(Grid.of(build), Set.of()).unexplained(Set.of(new Pos(12, 0, 0))))
                .containsExactlyInAnyOrder(new Pos(12, 0, 0), new Pos(15, 0, 0));
    }
}
