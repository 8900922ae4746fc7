package dev.lamplighter.entity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lamplighter.block.ItemEvent;
import dev.lamplighter.game.Setting;
import dev.lamplighter.game.Simulation;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.work.UndecidedException;
import dev.lamplighter.world.Block;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Entity;
import dev.lamplighter.world.Nbt;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.facts.BlockType;
import dev.lamplighter.world.facts.ItemFacts;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Properties of any run, tried on seeded jumbles of everything that moves, makes or destroys items. */
class RandomMachinesTest {
    private static final int MACHINES = Integer.getInteger("machines", 150);
    private static final int SIDE = 5;
    private static final int HEIGHT = 4;

    private static final List<String> BLOCKS =
            List.of(("hopper hopper hopper dropper dropper dispenser dispenser crafter"
                            + " chest barrel shulker_box decorated_pot furnace composter piston sticky_piston observer slime_block"
                            + " honey_block packed_ice soul_sand sand anvil cobweb powder_snow lava_cauldron water lava cactus"
                            + " soul_fire oak_pressure_plate rail powered_rail detector_rail activator_rail iron_trapdoor"
                            + " comparator stone stone glass")
                    .split(" ", -1));
    private static final List<String> ITEMS = List.of(("iron_ingot iron_nugget coal raw_iron wheat_seeds oak_log"
                    + " shulker_box bucket water_bucket lava_bucket powder_snow_bucket hopper_minecart netherite_ingot")
            .split(" ", -1));
    private static final List<String> ENTITIES =
            List.of("item", "item", "minecart", "chest_minecart", "hopper_minecart");

    @Test
    void noItemIsMadeOrLostButByANamedCause() {
        Set<ItemEvent.Cause> causes = EnumSet.noneOf(ItemEvent.Cause.class);
        int finished = 0;
        for (int seed = 0; seed < MACHINES; seed++) {
            ReferenceSimulation game = machine(seed);
            ItemCensus census = new ItemCensus(game);
            game.listenToItems(event -> causes.add(event.cause()));
            if (play(game, seed, 12)) {
                census.assertBalanced("seed " + seed);
                finished++;
            }
        }
        assertThat(finished).isGreaterThan(MACHINES / 2);
        assertThat(causes)
                .containsAll(EnumSet.complementOf(EnumSet.of(
                        ItemEvent.Cause.REMOVED,
                        ItemEvent.Cause.KILLED,
                        ItemEvent.Cause.DESPAWNED,
                        ItemEvent.Cause.PICKED)));
    }

    @Test
    void restoringASnapshotChangesNothingThatFollows() {
        int compared = 0;
        for (int seed = 0; seed < MACHINES; seed++) {
            ReferenceSimulation game = machine(seed);
            if (!play(game, seed, 3)) {
                continue;
            }
            Simulation.Snapshot middle = game.snapshot();
            ReferenceSimulation copy = game.copy();
            boolean finished = play(game, ~seed, 5);
            List<Object> first = state(game);
            game.restore(middle);
            for (ReferenceSimulation again : List.of(game, copy)) {
                assertThat(play(again, ~seed, 5)).as("seed %d", seed).isEqualTo(finished);
                assertThat(state(again)).as("seed %d", seed).isEqualTo(first);
            }
            compared++;
        }
        assertThat(compared).isGreaterThan(MACHINES / 2);
    }

    private static List<Object> state(ReferenceSimulation game) {
        Build saved = game.save().build();
        List<Object> state = new ArrayList<>(List.of(game.tick(), saved.entities(), saved.pendingTicks()));
        saved.forEach((x, y, z, block) -> state.add(Map.entry(new Pos(x, y, z), saved.block(new Pos(x, y, z)))));
        return state;
    }

    /** Powers a few places on and off, and summons things. False if the run came to something not simulated. */
    private static boolean play(ReferenceSimulation game, long seed, int rounds) {
        Random random = new Random(seed);
        try {
            for (int round = 0; round < rounds; round++) {
                game.summon(entity(random));
                List<Pos> free = Stream.generate(() -> place(random))
                        .limit(12)
                        .filter(pos -> game.block(pos).state().isAir())
                        .toList();
                free.forEach(pos -> game.setBlock(pos, Block.parse("redstone_block")));
                game.step(1 + random.nextInt(6));
                free.stream()
                        .filter(pos -> game.block(pos).state().name().equals("redstone_block"))
                        .forEach(pos -> game.setBlock(pos, Block.parse("air")));
                game.step(random.nextInt(50));
            }
            return true;
        } catch (UndecidedException e) {
            return false;
        }
    }

    private static ReferenceSimulation machine(long seed) {
        Random random = new Random(seed * 7919);
        Build.Builder build = Build.builder();
        for (int i = 0; i < SIDE * SIDE; i++) {
            build.set(i % SIDE, 0, i / SIDE, pick(random, List.of("stone", "soul_soil", "sand")));
        }
        for (int i = 0; i < 50; i++) {
            BlockType type = BlockType.of(pick(random, BLOCKS));
            BlockState state = BlockState.of(type.name());
            if (state.has("facing")) {
                state = state.with(
                        "facing",
                        pick(
                                random,
                                List.copyOf(
                                        type.property("facing").orElseThrow().values())));
            }
            build.set(
                    place(random),
                    new Block(state, type.slots() > 1 ? Nbt.parse("{" + items(random) + "}") : Nbt.empty()));
        }
        // Chance would hardly ever ripen a composter over a hopper with no place for its bone meal.
        String clutter = IntStream.range(0, 5)
                .mapToObj(slot -> "{Slot:" + slot + "b,id:stick,count:1}")
                .collect(Collectors.joining(",", "{Items:[", "]}"));
        build.set(SIDE + 2, 1, 0, "hopper" + clutter).set(SIDE + 2, 2, 0, "composter[level=8]");
        return new ReferenceSimulation(build.build(), new Setting(Pos.ZERO, seed));
    }

    private static Entity entity(Random random) {
        String type = pick(random, ENTITIES);
        String cargo = type.equals("item")
                ? "Item:{" + stack(random) + "}"
                : type.equals("minecart") ? "Air:0s" : items(random);
        Pos pos = place(random);
        String data = "{id:\"minecraft:%s\",%s,Motion:[%sd,0d,%sd]}"
                .formatted(type, cargo, random.nextInt(-3, 4) / 10.0, random.nextInt(-3, 4) / 10.0);
        return new Entity(pos.x() + random.nextDouble(), pos.y() + 0.5, pos.z() + random.nextDouble(), Nbt.parse(data));
    }

    private static String items(Random random) {
        return IntStream.range(0, random.nextInt(3))
                .mapToObj(slot -> "{Slot:" + slot + "b," + stack(random) + "}")
                .collect(Collectors.joining(",", "Items:[", "]"));
    }

    private static String stack(Random random) {
        String item = pick(random, ITEMS);
        String inside = ",components:{\"minecraft:container\":[{slot:3,item:{id:\"minecraft:clay\",count:9}}]}";
        return "id:\"minecraft:%s\",count:%d%s"
                .formatted(
                        item, 1 + random.nextInt(ItemFacts.stackSize(item)), item.equals("shulker_box") ? inside : "");
    }

    private static Pos place(Random random) {
        return new Pos(random.nextInt(SIDE), 1 + random.nextInt(HEIGHT), random.nextInt(SIDE));
    }

    private static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
