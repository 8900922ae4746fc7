package dev.lamplighter.repair;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lamplighter.minecraft.Builds;
import dev.lamplighter.spec.format.SpecFile;
import dev.lamplighter.testing.Shared;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Repairs of builds that move blocks or items. */
class MachineRepairTest {
    private static final String HOPPER_LINE = """
            setblock 0 1 0 barrel
            fill 0 0 0 1 0 0 hopper[facing=east]
            setblock 2 0 0 barrel
            """;

    private static final String STICKS =
            "{Slot:1b,id:stick,count:1},{Slot:2b,id:stick,count:1},{Slot:3b,id:stick,count:1},{Slot:4b,id:stick,count:1}";

    private static final BuildWithSpec SORTER = BuildWithSpec.example("sorter").under("""
            blocks: []
            tests:
              - name: passes on all but one of each kind
                steps:
                  - put: {items: [5 iron_ingot, 2 gold_ingot, 2 dirt], into: 0 5 0}
                  - wait: settled
                  - expect: [1 1 0 holds only 4 iron_ingot, 2 1 0 holds only 1 gold_ingot, 3 4 0 holds only 2 dirt]
            """);

    @Test
    void aHopperThatFacesTheWrongWayIsTurned() {
        assertThat(advice(SORTER.after("2 4 0 air", "2 4 0 hopper[facing=north]")))
                .isEqualTo("Place the hopper at 2 4 0 again, pointing east, holding nothing; it points north now.");
    }

    @Test
    void aFilterIsRecountedInOneSlot() {
        assertThat(advice(SORTER.after(
                        "1 3 0 hopper[facing=south]{Items:[{Slot:0b,id:iron_ingot,count:18}," + STICKS + "]}")))
                .isEqualTo(
                        "Make slot 1 of the hopper at 1 3 0, counting from 1, hold 41 items of iron ingot; it holds 18 items of iron ingot now.");
    }

    @Test
    void aGapThatLetsWaterOutIsClosed() {
        BuildWithSpec stream = BuildWithSpec.of("""
                fill 0 0 0 7 1 4 glass
                fill 1 1 1 6 1 1 air
                setblock 2 1 3 air
                setblock 6 0 1 hopper
                setblock 1 1 1 water
                """, """
                blocks: []
                tests:
                  - name: carries items to the hopper, and floods nothing
                    steps:
                      - drop: {items: 3 dirt, at: 1 1 1}
                      - wait: 10s
                      - expect: [6 0 1 holds 3 dirt, 2 1 3 air]
                """);
        assertThat(stream.passes()).isTrue();
        assertThat(advice(stream.after("2 1 2 air"))).isEqualTo("Replace the water at 2 1 2 with glass.");
    }

    @Test
    void aMachineThatNeedsMinutesToSettleIsRepaired() {
        BuildWithSpec line = BuildWithSpec.of(HOPPER_LINE, """
                blocks: []
                tests:
                  - name: moves them all
                    steps: [put: {items: 200 dirt, into: 0 1 0}, wait: settled, expect: 2 0 0 holds 200 dirt]
                """);
        assertThat(advice(line.after("1 0 0 air")))
                .isEqualTo("Place a hopper at 1 0 0, pointing east, holding nothing.");
    }

    @Test
    void aFaultThatKeepsItemsGoingToAndFroIsRepaired() {
        BuildWithSpec line = BuildWithSpec.of(HOPPER_LINE, """
                blocks: []
                tests:
                  - steps: [put: {items: 3 dirt, into: 0 1 0}, wait: settled, expect: 2 0 0 holds 3 dirt]
                """);
        assertThat(line.after("1 0 0 hopper[facing=west]").repair().best().commands())
                .last()
                .asString()
                .startsWith("/setblock 1 0 0 hopper[enabled=true,facing=east]");
    }

    @Test
    void aClockInAMachineThatDoesItsWorkIsNotTakenForAFault() {
        RepairResult result = BuildWithSpec.of("""
                setblock 0 0 0 hopper[facing=east]
                setblock 1 0 0 barrel
                setblock 3 0 0 hopper[facing=east]{Items:[{Slot:0b,id:stone,count:1}]}
                setblock 4 0 0 hopper[facing=west]
                """, """
                blocks: []
                tests:
                  - steps: [put: {items: 3 dirt, into: 0 0 0}, wait: settled, expect: 1 0 0 holds 3 dirt]
                """).repair();
        assertThat(result.ok()).isFalse();
        assertThat(result.summary().toString()).contains("still busy");
    }

    @Test
    void aBlockThatTheFaultHasPushedIsPutBack() {
        // The piston pushes for good, and the second expectation needs the repeater.
        BuildWithSpec trap = BuildWithSpec.of("""
                fill 0 0 0 6 0 0 obsidian
                setblock 0 1 0 lever[face=floor]
                setblock 1 1 0 repeater[facing=west]
                setblock 2 1 0 piston[facing=east]
                setblock 3 1 0 iron_block
                setblock 6 1 0 obsidian
                """, """
                blocks: []
                tests:
                  - name: pushes the block once
                    steps: [expect: [3 1 0 iron_block, 4 1 0 air], use: 0 1 0, wait: settled, expect: 4 1 0 iron_block]
                """);
        BuildWithSpec broken = trap.after("1 1 0 redstone_block").after("1 1 0 air");
        RepairResult result = broken.repair();
        assertThat(result.best().commands())
                .hasSize(3)
                .endsWith("/setblock 3 1 0 iron_block strict", "/setblock 4 1 0 air strict");
        assertThat(broken.afterCommands(result.best().commands()).passes()).isTrue();
    }

    @Test
    void anEditThatWouldSetOffAnObserverIsMadeWithNoUpdate() {
        BuildWithSpec watched = BuildWithSpec.of("""
                setblock 0 0 0 obsidian
                setblock 1 0 0 air
                setblock 2 0 0 observer[facing=west]
                setblock 3 0 0 piston[facing=east]
                setblock 4 0 0 stone
                setblock 6 0 0 obsidian
                """, """
                blocks: []
                tests:
                  - {name: is whole, steps: [expect: [1 0 0 iron_block, 2 0 0 observer, 3 0 0 piston, 4 0 0 stone, 5 0 0 air]]}
                """);
        assertThat(watched.repair().best().commands()).containsExactly("/setblock 1 0 0 iron_block strict");
    }

    @Test
    void theSharedDoorGetsItsDustBack() {
        SpecFile file = SpecFile.read(Shared.path("circuits/door.yaml"));
        BuildWithSpec door = new BuildWithSpec(Builds.read(Shared.path("circuits/door-one-fault.schem")), file.spec());
        assertThat(advice(door)).isEqualTo("Place dust at 2 9 1.");
    }

    private static String advice(BuildWithSpec broken) {
        assertThat(broken.passes()).isFalse();
        BuildEdits best = broken.repair().best();
        assertThat(broken.with(best.build()).passes()).isTrue();
        return best.edits().stream().map(edit -> edit.message().toString()).collect(Collectors.joining(" "));
    }
}
