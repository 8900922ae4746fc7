package dev.lamplighter.edit;

import static dev.lamplighter.world.Direction.DOWN;
import static dev.lamplighter.world.Direction.EAST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.grid.Rotation;
import dev.lamplighter.input.InputException;
import dev.lamplighter.service.BuildFiles;
import dev.lamplighter.service.EditedBuild;
import dev.lamplighter.service.EditedBuild.Step;
import dev.lamplighter.service.PortTracker;
import dev.lamplighter.service.RunningBuild;
import dev.lamplighter.service.WorldPlacement;
import dev.lamplighter.world.Block;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Box;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.PendingTick;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.facts.BlockType;
import dev.lamplighter.world.facts.Property;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EditingTest {
    private static final String WIRE = """
            fill 0 0 0 4 0 0 stone
            setblock 0 1 0 lever[face=floor]
            fill 1 1 0 3 1 0 redstone_wire
            setblock 4 1 0 redstone_lamp
            """;

    private EditedBuild edited;
    private RunningBuild run;

    @Test
    void dustThatIsDraggedFromALeverToALampGetsAFloorAndReplacesNeither() {
        open("");
        place("lever", "-2 1 0");
        place("redstone_lamp", "2 1 0");
        place("redstone_wire", "-2 1 0", "-1 1 0", "0 1 0", "1 1 0", "2 1 0");

        assertThat(edited.build().box()).isEqualTo(Box.between(at("-2 0 0"), at("2 1 0")));
        assertThat(saved("0 0 0").name()).isEqualTo("smooth_stone");
        run.simulation().use(at("-2 1 0"));
        assertThat(run.simulation().level(at("2 1 0"))).isEqualTo(15);
    }

    @Test
    void dustClimbsOverABlockInItsWay() {
        open("setblock 0 0 0 stone\nsetblock 1 1 0 stone");
        place("redstone_wire", "0 1 0", "1 1 0", "2 1 0");

        assertThat(saved("1 2 0").name()).isEqualTo("redstone_wire");
        assertThat(saved("0 1 0").get("east")).isEqualTo("up");
    }

    @Test
    void aTorchGoesOnTheBlockBesideItAndTurnsToWhateverElseCanHoldIt() {
        open("setblock 0 0 0 stone");
        place("redstone_torch", "1 0 0");
        assertThat(saved("1 0 0")).hasToString("redstone_wall_torch[facing=east,lit=true]");

        make(BlockEdit.turning(at("1 0 0")));
        assertThat(saved("1 0 0").name()).isEqualTo("redstone_torch");
        assertThat(saved("1 -1 0").name()).isEqualTo("smooth_stone");
    }

    @Test
    void anEditActsOnTheRunButWhatWasDoneToTheRunIsNotSaved() {
        open(WIRE);
        run.simulation().use(at("0 1 0"));
        place("repeater", "2 1 0");
        make(BlockEdit.clicking(at("2 1 0")));
        run.simulation().settle(100);

        assertThat(run.simulation().block(at("2 1 0")).state())
                .hasToString("repeater[delay=2,facing=west,locked=false,powered=true]");
        assertThat(saved("2 1 0")).hasToString("repeater[delay=2,facing=west,locked=false,powered=false]");
        assertThat(saved("0 1 0").isTrue("powered")).isFalse();
    }

    @Test
    void theSavedBuildComesToRest() {
        open(WIRE);
        place("redstone_block", "0 1 0");
        place("repeater", "2 1 0");
        assertThat(saved("4 1 0").isTrue("lit")).isTrue();

        make(BlockEdit.turning(at("2 1 0")));
        assertThat(saved("4 1 0").isTrue("lit")).isFalse();
        assertThat(edited.build().pendingTicks()).isEmpty();
    }

    @Test
    void aClockIsSavedWithItsPendingTicksAndItemsStayWhereTheyWerePut() {
        open("setblock 0 0 0 observer[facing=east]");
        make(new Stroke(Block.parse("observer"), List.of(at("1 0 0")), Optional.of(EAST), Optional.empty(), 0));
        assertThat(edited.build().pendingTicks()).extracting(PendingTick::pos).containsExactly(at("0 0 0"));

        open("setblock 0 0 0 chest");
        place("hopper{Items:[{Slot:0b,id:\"minecraft:stone\",count:2}]}", "0 1 0");
        make(BlockEdit.setting(Map.of(at("0 1 0"), Block.parse("hopper{Items:[{Slot:0b,id:stone,count:3}]}"))));
        assertThat(edited.build().block(at("0 1 0")).data().getCompounds("Items"))
                .singleElement()
                .satisfies(stack -> assertThat(stack.getInt("count")).isEqualTo(3));
    }

    @Test
    void whatABlockHeldGoesWithItAndLeavesNoItem() {
        open(WIRE);
        place("oak_door", "1 1 0");
        assertThat(saved("1 2 0").get("half")).isEqualTo("upper");

        make(BlockEdit.removing(List.of(at("1 0 0"), at("2 0 0"))));
        assertThat(Stream.of("1 1 0", "1 2 0", "2 1 0").map(this::saved)).containsOnly(BlockState.AIR);
        assertThat(run.simulation().entities()).isEmpty();
    }

    @Test
    void aPartThatNothingCanHoldIsRefusedAndNothingChanges() {
        open(WIRE);
        assertThatThrownBy(() -> place("repeater", "2 2 0"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("cannot be held");
        assertThatThrownBy(() -> make(BlockEdit.stacking(edited.build().box(), at("0 0 2"), Integer.MAX_VALUE)))
                .hasMessageContaining("at most 200,000 blocks");
        assertThat(edited.isChanged()).isFalse();
    }

    @Test
    void anEditOfABlockThatTheRunHasMovedSavesTheRunFirst() {
        open("setblock 0 0 0 lever[face=wall,facing=west]\nsetblock 1 0 0 piston[facing=east]\nsetblock 2 0 0 glass");
        run.simulation().use(at("0 0 0"));
        run.simulation().settle(100);

        assertThat(place("stone", "1 0 3").savedRun()).isFalse();
        assertThat(make(BlockEdit.removing(List.of(at("3 0 0")))).savedRun()).isTrue();
        assertThat(Stream.of("2 0 0", "3 0 0").map(pos -> saved(pos).name())).containsExactly("piston_head", "air");
    }

    @Test
    void everyTurnAndMirrorImageOfACircuitStillWorks() {
        for (int pose = 0; pose < 8; pose++) {
            open(WIRE.replace("setblock 4", "setblock 2 1 0 repeater[facing=west]\nsetblock 4"));
            Rotation rotation = new Rotation(pose >= 4, pose % 4);
            Box box = edited.build().box();
            make(BlockEdit.moving(box, rotation, at("-1 0 -1")));

            run.simulation().use(rotation.position(at("0 1 0"), box.size()).plus(at("-1 0 -1")));
            run.simulation().settle(100);
            Pos lamp = rotation.position(at("4 1 0"), box.size()).plus(at("-1 0 -1"));
            assertThat(run.simulation().level(lamp)).as("%s", rotation).isEqualTo(15);
            assertThat(edited.build().blockCount()).isEqualTo(10);
        }
    }

    @Test
    void everyStateHasAMirrorImageWhoseMirrorImageItIs() {
        Rotation mirror = new Rotation(true, 1);
        for (String name : BlockType.names()) {
            for (Property property : BlockType.of(name).properties()) {
                for (String value : property.values()) {
                    BlockState state = BlockState.of(name, Map.of(property.name(), value));
                    assertThat(mirror.state(mirror.state(state))).isEqualTo(state);
                }
            }
        }
    }

    @Test
    void everyBlockOfThePaletteIsPlacedAndTurnedOrClearlyRefused() {
        List<Block> all = Palette.search("", Integer.MAX_VALUE);
        int placed = 0;
        for (int i = 0; i < all.size(); i += 7) {
            open("setblock 0 0 0 grass_block");
            try {
                make(new Stroke(all.get(i), List.of(at("0 1 0")), Optional.of(EAST), Optional.of(DOWN), 1));
                placed += edited.isChanged() ? 1 : 0;
            } catch (InputException refused) {
                assertThat(refused).hasMessageContaining("cannot be held");
            }
        }
        assertThat(placed).isGreaterThan(all.size() / 8);
        assertThat(Palette.search("Redstone Dust", 1)).containsExactly(Block.parse("redstone_wire"));
    }

    /** The oracles are plain: the builds that were seen on the way, and the lines run as commands. */
    @Test
    void afterRandomEditsPatchesAndCommandsGiveTheSameBuildAndUndoingGivesEachEarlierOne() {
        List<String> parts =
                List.of("stone", "redstone_wire", "repeater", "comparator", "lever", "redstone_lamp", "oak_door");
        for (int seed = 0; seed < 12; seed++) {
            Random random = new Random(seed);
            open(WIRE);
            List<Build> versions = new ArrayList<>(List.of(edited.build()));
            List<Step> steps = new ArrayList<>();
            while (steps.size() < 25) {
                Pos pos = new Pos(
                        random.nextInt(7) - 1, 1 + random.nextInt(2) * random.nextInt(2), random.nextInt(4) - 2);
                Box box = Box.between(pos.step(DOWN), pos.step(EAST));
                try {
                    steps.add(
                            switch (random.nextInt(8)) {
                                case 0 -> make(BlockEdit.removing(List.of(pos.step(DOWN, random.nextInt(2)))));
                                case 1 -> make(BlockEdit.turning(pos));
                                case 2 ->
                                    make(BlockEdit.moving(
                                            box, new Rotation(random.nextBoolean(), random.nextInt(4)), pos));
                                case 3 -> make(BlockEdit.stacking(box, at("0 0 -1"), 2));
                                default -> place(parts.get(random.nextInt(parts.size())), pos.toString());
                            });
                    versions.add(edited.build());
                } catch (InputException refused) {
                    assertThat(edited.build()).isSameAs(versions.get(versions.size() - 1));
                }
            }

            EditedBuild reopened = new EditedBuild(versions.get(0), Integer.MAX_VALUE);
            reopened.apply(steps.stream()
                    .map(step -> Patch.decode(step.redo().encode()))
                    .toList());
            assertSame(reopened.build(), edited.build());

            ReferenceSimulation game = new ReferenceSimulation(versions.get(0));
            for (String line : edited.commands(run.placedBuild())) {
                String[] words = line.split(" ", 5);
                game.setBlock(at(words[1] + " " + words[2] + " " + words[3]), Block.parse(words[4]));
            }
            game.settle(100);
            assertThat(asBuilt(game.save().build())).as("seed %d", seed).isEqualTo(asBuilt(edited.build()));

            for (int i = steps.size() - 1; i >= 0; i--) {
                edited.apply(List.of(Patch.decode(steps.get(i).undo().encode())));
                assertSame(edited.build(), versions.get(i));
            }
            assertThat(edited.isChanged()).isFalse();
        }
    }

    @Test
    void anEditAfterAnUndoActsOnTheBuildAsItWas() {
        open(WIRE);
        place("repeater", "2 1 0");
        Step powering = place("redstone_block", "0 1 0");
        edited.apply(List.of(powering.undo()));
        run.place(powering.undo().blocks());

        place("redstone_lamp", "2 1 0");
        assertThat(Stream.of("2 1 0", "4 1 0").map(pos -> saved(pos).isTrue("lit")))
                .containsExactly(false, false);
        place("redstone_block", "0 1 0");
        assertThat(Stream.of("2 1 0", "4 1 0").map(pos -> saved(pos).isTrue("lit")))
                .containsExactly(true, false);
    }

    @Test
    void aClipKeepsItsAirAndItsItemsOnTheWayToThePageAndBack() {
        open("setblock 0 0 0 barrel{Items:[{Slot:3b,id:stone,count:7}]}");
        CopiedBlocks copied = CopiedBlocks.of(run.draft(), Box.between(at("-1 0 0"), at("2 1 0")));

        assertThat(CopiedBlocks.decode(copied.encode())).isEqualTo(copied);
        assertThatThrownBy(() -> CopiedBlocks.decode(new byte[] {1, 2})).hasMessageContaining("damaged");
    }

    /** Browsers keep patches, so these bytes must always give these blocks. */
    @Test
    void aPatchInTheFirstFormatIsStillRead() {
        Patch patch = new Patch(
                Map.of(at("-1 2 3"), Block.parse("comparator[facing=east]{OutputSignal:3}")),
                List.of(new PendingTick(at("-1 2 3"), "comparator", 2, -1, 0)),
                List.of());
        String kept = "H4sIAAAAAAAA/02O4W7CMAyEbzSBEvZzT7OHYJPYC5jGRdHSJnJdIZ5+uEUT3B/L8nfnC8Aeu0qZVTkAeAsI31IqiyaeWrih"
                + "RMauK0Ml4Rbbnro0XuCYJm3NWq4sHOF7yhMjwEVSavD+NWud9ZQuI2XLbWBZRxoYH0MauRPq9fORSloEB2zPuXS/k7Hu"
                + "z2Rzs/qwVPSa7LYWbOFXEuFpP2BDutCvzgY+cqbbstv7KqlI0tuCOPgikQX/2iP0eU7xJz0qmO6qih7cGwEAAA==";

        assertThat(Patch.decode(Base64.getDecoder().decode(kept))).isEqualTo(patch);
    }

    @Test
    void aPortFollowsALampThatIsBrokenAndPlacedElsewhereButNotANewLever() {
        open(WIRE);
        PortTracker tracker = new PortTracker();
        String spec = "ports: {a: 0 1 0, out: 4 1 0}\n";

        tracker.note(make(BlockEdit.removing(List.of(at("4 1 0")))));
        tracker.note(place("lever", "0 1 3"));
        assertThat(tracker.follow(spec, edited.build())).isEqualTo(spec);
        tracker.note(place("redstone_lamp", "6 1 0"));
        assertThat(tracker.follow(spec, edited.build())).isEqualTo("ports: {a: 0 1 0, out: 6 1 0}\n");
    }

    @Test
    void aSignalThatOnlyFollowsGetsNoCommand() {
        open(WIRE);
        place("redstone_block", "0 1 0");

        assertThat(edited.commands(run.placedBuild())).containsExactly("/setblock 0 1 0 redstone_block");
    }

    private static void assertSame(Build actual, Build expected) {
        assertThat(Patch.between(expected, actual).blocks()).isEmpty();
        assertThat(actual.box()).isEqualTo(expected.box());
        assertThat(actual.pendingTicks()).isEqualTo(expected.pendingTicks());
    }

    private static Map<Pos, String> asBuilt(Build build) {
        Map<Pos, String> blocks = new TreeMap<>();
        build.forEach((x, y, z, state) -> blocks.put(
                new Pos(x, y, z), state.name() + " " + state.properties().get("facing")));
        return blocks;
    }

    private void open(String commands) {
        Build build = commands.isEmpty() ? Build.builder().build() : BuildFiles.parse(commands);
        edited = new EditedBuild(build, Integer.MAX_VALUE);
        run = RunningBuild.start(WorldPlacement.NONE.place(edited.build()), List.of());
    }

    private Step place(String block, String... path) {
        List<Pos> positions = Stream.of(path).map(Pos::parse).toList();
        return make(new Stroke(Block.parse(block), positions, Optional.of(EAST), Optional.empty(), 0));
    }

    private Step make(BlockEdit edit) {
        Step step = edited.make(edit, run);
        run.place(step.inRun());
        return step;
    }

    private BlockState saved(String pos) {
        return edited.build().get(at(pos));
    }

    private static Pos at(String pos) {
        return Pos.parse(pos);
    }
}
