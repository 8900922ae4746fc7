package dev.lamplighter.bench.mend;

import dev.lamplighter.rules.BlockView;
import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Part;
import dev.lamplighter.world.Block;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;

/** The kinds of mistake that people make in copying a build. */
public enum Mistake {
    DUST_LEFT_OUT,
    TORCH_LEFT_OUT,
    REPEATER_LEFT_OUT,
    COMPARATOR_LEFT_OUT,
    /** With all that stood on it. */
    BLOCK_LEFT_OUT,
    ONE_TOO_MANY,
    WRONG_WAY,
    WRONG_DELAY,
    WRONG_MODE,
    WRONG_FACE,
    GLASS_OR_SOLID,
    WRONG_COUNT,
    /** Dust where a repeater was. */
    WIRE_TOO_LONG;

    /** The block that this mistake would put in a cell, if it can be made there. */
    Optional<Block> at(BlockView view, int cell, Random random) {
        Part part = view.at(cell);
        BlockState state = part.state();
        return switch (this) {
            case DUST_LEFT_OUT -> when(part.is(Kind.DUST), () -> "air");
            case TORCH_LEFT_OUT -> when(part.is(Kind.TORCH), () -> "air");
            case REPEATER_LEFT_OUT -> when(part.is(Kind.REPEATER), () -> "air");
            case COMPARATOR_LEFT_OUT -> when(part.is(Kind.COMPARATOR), () -> "air");
            case BLOCK_LEFT_OUT -> when(part.conducts(), () -> "air");
            case ONE_TOO_MANY -> when(part.is(Kind.AIR) && touchesRedstone(view, cell), () -> extra(random));
            case WRONG_WAY -> when(part.kind().isDiode(), () -> turned(part, random));
            case WRONG_DELAY ->
                when(
                        part.is(Kind.REPEATER),
                        () -> state.with("delay", (state.getInt("delay") + random.nextInt(3)) % 4 + 1));
            case WRONG_MODE ->
                when(part.is(Kind.COMPARATOR), () -> state.with("mode", part.subtracts() ? "compare" : "subtract"));
            case WRONG_FACE -> when(part.is(Kind.TORCH), () -> torch(random));
            case GLASS_OR_SOLID ->
                when(
                        part.is(Kind.INERT) && part.faces().isWhole(Direction.UP),
                        () -> part.conducts() ? "glass" : "stone");
            case WRONG_COUNT -> when(part.type().slots() > 1, () -> refilled(part, random));
            case WIRE_TOO_LONG -> when(part.is(Kind.REPEATER), () -> DUST);
        };
    }

    private static final String DUST = "redstone_wire[north=side,east=side,south=side,west=side]";

    private static Optional<Block> when(boolean possible, Supplier<Object> block) {
        return possible ? Optional.of(Block.parse(block.get().toString())) : Optional.empty();
    }

    private static boolean touchesRedstone(BlockView view, int cell) {
        return Direction.ALL.stream().anyMatch(side -> view.at(cell, side).isSource());
    }

    private static String extra(Random random) {
        return switch (random.nextInt(5)) {
            case 0 -> DUST;
            case 1 -> torch(random);
            case 2 -> "repeater[facing=" + side(random) + "]";
            case 3 -> "comparator[facing=" + side(random) + "]";
            default -> "stone";
        };
    }

    private static BlockState turned(Part diode, Random random) {
        Direction facing = diode.facing().clockwise();
        for (int more = random.nextInt(3); more > 0; more--) {
            facing = facing.clockwise();
        }
        return diode.state().with("facing", facing).with("powered", false);
    }

    private static String torch(Random random) {
        return random.nextInt(5) == 0 ? "redstone_torch" : "redstone_wall_torch[facing=" + side(random) + "]";
    }

    private static Direction side(Random random) {
        return Direction.HORIZONTAL.get(random.nextInt(4));
    }

    private static String refilled(Part container, Random random) {
        List<String> stacks = new ArrayList<>();
        for (int left = random.nextInt(64 * container.type().slots() + 1); left > 0; left -= 64) {
            stacks.add("{Slot:%db,id:\"minecraft:redstone\",count:%d}".formatted(stacks.size(), Math.min(64, left)));
        }
        return container.state() + "{Items:[" + String.join(",", stacks) + "]}";
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
