package dev.lamplighter.engine;

import dev.lamplighter.block.Coverage;
import dev.lamplighter.block.Kind;
import dev.lamplighter.engine.RandomCircuit.Mix;
import dev.lamplighter.game.Setting;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.world.Block;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Entity;
import dev.lamplighter.world.Nbt;
import dev.lamplighter.world.PendingTick;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.facts.BlockType;
import dev.lamplighter.world.facts.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A seeded circuit with what a file can hold but builders seldom make. The compiler must be exact on it, or refuse. */
public final class UnusualCircuit {
    /** What is unusual about it. */
    public enum Oddity {
        /** Chains of comparators that read containers, often overfull, and item frames. Some have lost their outputs. */
        READINGS,
        /** A few blocks from anywhere in the table of facts, in any state. */
        ANY_BLOCKS,
        /** A few plants, fittings and fluids, in any state. */
        SCENERY,
        /** Such blocks and scenery, saved a moment after every block was updated. */
        UNDER_WAY,
        /** Ticks saved with any delay and priority, on blocks that may have no reason for one. */
        PENDING_TICKS
    }

    /** Every block, in groups with the same properties, so that the many kinds of stairs do not crowd out the rest. */
    private static final List<List<BlockType>> GROUPS = List.copyOf(BlockType.names().stream()
            .sorted()
            .map(BlockType::of)
            .collect(Collectors.groupingBy(
                    type -> type.defaults().keySet() + " " + type.blockEntity() + type.push(),
                    TreeMap::new,
                    Collectors.toList()))
            .values());

    private static final List<List<BlockType>> CONTAINERS = GROUPS.stream()
            .filter(group -> group.get(0).slots() > 0 || group.get(0).is(BlockType.Tag.COMMAND_BLOCK))
            .toList();

    private static final List<List<BlockType>> SCENERY = List.copyOf(BlockType.names().stream()
            .sorted()
            .map(BlockType::of)
            .filter(type -> Kind.of(type).family().coverage() == Coverage.DECORATION)
            .collect(Collectors.groupingBy(Kind::of, TreeMap::new, Collectors.toList()))
            .values());

    private static final int CHAIN = 7;
    private static final int FRAME_FACING_WEST = 4;

    private final SplittableRandom random;
    private final Setting setting;

    private UnusualCircuit(long seed) {
        random = new SplittableRandom(seed);
        setting = new Setting(new Pos(random.nextInt(-999, 999), 0, random.nextInt(-999, 999)), 0);
    }

    public static ReferenceSimulation start(long seed, Oddity oddity) {
        UnusualCircuit circuit = new UnusualCircuit(seed);
        Build build = switch (oddity) {
            case READINGS -> circuit.readings();
            case ANY_BLOCKS -> circuit.withAnyBlocks(new RandomCircuit(seed, Mix.EVERYTHING).build(), GROUPS);
            case SCENERY -> circuit.withAnyBlocks(new RandomCircuit(seed, Mix.EVERYTHING).build(), SCENERY);
            case UNDER_WAY -> circuit.underWay(new RandomCircuit(seed, Mix.EVERYTHING).build());
            case PENDING_TICKS -> circuit.withPendingTicks(new RandomCircuit(seed, Mix.STALE).build());
        };
        return new ReferenceSimulation(build, circuit.setting);
    }

    private Build underWay(Build plain) {
        ReferenceSimulation world =
                new ReferenceSimulation(withAnyBlocks(plain, random.nextBoolean() ? GROUPS : SCENERY), setting);
        world.updateAll();
        world.step(random.nextInt(8));
        return world.save().build();
    }

    /** Three rows that run east. The middle one is a chain, and the others are too, or else feed its sides. */
    private Build readings() {
        Build.Builder builder = Build.builder();
        List<Entity> frames = new ArrayList<>();
        for (int z = 0; z < 3; z++) {
            boolean chain = z == 1 || random.nextInt(3) == 0;
            int first = chain ? addSomethingToRead(builder, z, frames) : 0;
            for (int x = first; x < CHAIN; x++) {
                builder.set(x, 0, z, "stone");
                builder.set(x, 1, z, x == first && chain ? comparator("west") : z == 1 ? inChain() : atSide(z));
                builder.set(x, 2, z, random.nextInt(x == first ? 2 : 12) == 0 ? "lever[face=ceiling]" : "air");
                builder.set(x, 3, z, "stone");
            }
        }
        ReferenceSimulation world =
                new ReferenceSimulation(builder.entities(frames).build(), setting);
        Build unread = world.save().build();
        world.updateAll();
        world.step(random.nextInt(30));
        return random.nextInt(3) == 0 ? unread : withLostOutputs(world.save().build());
    }

    /** Starts a row with a container or a frame, read directly or through a block. Returns where the reader goes. */
    private int addSomethingToRead(Build.Builder builder, int z, List<Entity> frames) {
        boolean framed = random.nextInt(5) == 0;
        boolean throughBlock = framed || random.nextBoolean();
        if (framed) {
            String item = oneOf("", ",Item:{id:\"minecraft:stick\",count:1}");
            String data = "{id:\"minecraft:item_frame\",Facing:%db,ItemRotation:%db%s}"
                    .formatted(FRAME_FACING_WEST, random.nextInt(8), item);
            frames.add(new Entity(0.5, 1.5, z + 0.5, Nbt.parse(data)));
        }
        if (!framed || random.nextInt(4) == 0) {
            builder.set(new Pos(0, 1, z), anyBlock(CONTAINERS));
        }
        if (throughBlock) {
            builder.set(1, 1, z, "stone").set(1, 2, z, oneOf("air", "lever[face=floor]"));
        }
        return throughBlock ? 2 : 1;
    }

    private String inChain() {
        return random.nextBoolean() ? comparator("west") : oneOf("redstone_wire", "stone", "repeater[facing=west]");
    }

    private String atSide(int z) {
        String outwards = z == 0 ? "north" : "south";
        return switch (random.nextInt(8)) {
            case 0, 1 -> "redstone_block";
            case 2 -> "redstone_wire";
            case 3 -> "lever[face=floor]";
            case 4 -> comparator(outwards);
            case 5 -> comparator(z == 0 ? "south" : "north");
            default -> comparator("west");
        };
    }

    private String comparator(String facing) {
        return "comparator[facing=" + facing + ",mode=" + oneOf("compare", "subtract") + "]";
    }

    private Build withLostOutputs(Build build) {
        Build.Builder builder = build.toBuilder();
        for (Pos pos : blocks(build)) {
            if (build.get(pos).name().equals("comparator") && random.nextInt(8) == 0) {
                builder.data(pos, Nbt.parse("{OutputSignal:" + oneOf("0", "0", "7", "16", "200") + "}"));
            }
        }
        return builder.build();
    }

    private Build withAnyBlocks(Build build, List<List<BlockType>> groups) {
        Build.Builder builder = build.toBuilder();
        List<Pos> places = blocks(build);
        for (int count = random.nextInt(1, 4); count > 0; count--) {
            builder.set(oneOf(places).step(Direction.UP, random.nextInt(2)), anyBlock(groups));
        }
        return builder.build();
    }

    private Build withPendingTicks(Build build) {
        List<PendingTick> ticks = new ArrayList<>(build.pendingTicks());
        List<Pos> places = blocks(build).stream()
                .filter(pos -> build.get(pos).has("powered") || build.get(pos).has("lit"))
                .toList();
        for (int count = random.nextInt(1, 5); count > 0 && !places.isEmpty(); count--) {
            Pos pos = oneOf(places);
            boolean odd = random.nextInt(12) == 0;
            ticks.add(new PendingTick(
                    pos,
                    odd && random.nextBoolean() ? "repeater" : build.get(pos).name(),
                    odd ? random.nextInt(-1, 3) : random.nextInt(1, random.nextBoolean() ? 12 : 200),
                    random.nextInt(-3, odd ? 4 : 1),
                    random.nextInt(100)));
        }
        return build.toBuilder().pendingTicks(ticks).build();
    }

    /** A block of one of some groups, in any state. A container is empty, or holds up to 64 times what it should. */
    private Block anyBlock(List<List<BlockType>> groups) {
        BlockType type = oneOf(oneOf(groups));
        BlockState state = BlockState.of(type.name());
        for (Property property : type.properties()) {
            boolean dry = property.name().equals("waterlogged") && random.nextInt(8) > 0;
            state = state.with(property.name(), dry ? "false" : oneOf(property.values()));
        }
        if (type.is(BlockType.Tag.COMMAND_BLOCK)) {
            return new Block(state, Nbt.parse("{SuccessCount:" + random.nextInt(40) + "}"));
        }
        String item = oneOf("redstone", "ender_pearl", "wooden_shovel");
        String stacks = IntStream.range(0, random.nextInt(type.slots() + 1))
                .mapToObj(
                        slot -> "{Slot:%db,id:\"minecraft:%s\",count:%d}".formatted(slot, item, random.nextInt(1, 65)))
                .collect(Collectors.joining(","));
        return new Block(state, stacks.isEmpty() ? Nbt.empty() : Nbt.parse("{Items:[" + stacks + "]}"));
    }

    private static List<Pos> blocks(Build build) {
        List<Pos> all = new ArrayList<>();
        build.forEach((x, y, z, state) -> all.add(new Pos(x, y, z)));
        return all;
    }

    private String oneOf(String... choices) {
        return oneOf(List.of(choices));
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
