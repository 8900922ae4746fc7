package dev.lamplighter.rules;

import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.facts.BlockType;
import dev.lamplighter.world.facts.BlockType.Tag;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which blocks need another to hold them, and what will do. */
public final class Support {
    private Support() {}

    /** Whether the block in a cell has what it needs to stay there. */
    public static boolean holds(BlockView view, int cell) {
        return holds(view, cell, view.at(cell));
    }

    /** Whether a part would stay if it were put in a cell. */
    public static boolean holds(BlockView view, int cell, Part part) {
        Direction side = part.support();
        if (side == null) {
            return true;
        }
        Direction slope = part.kind().isRail() ? RailShape.of(part).rise() : null;
        return isHeldBy(part, view.at(cell, side)) && (slope == null || isHeldBy(part, view.at(cell, slope)));
    }

    /** Whether a block on the side of a part's {@link Part#support} is fit to hold it. */
    public static boolean isHeldBy(Part part, Part holder) {
        Faces faces = holder.faces();
        Direction face = Sides.opposite(Objects.requireNonNull(part.support()));
        return switch (part.kind()) {
            case DUST -> Dust.liesOn(holder);
            case REPEATER, COMPARATOR, RAIL, POWERED_RAIL, DETECTOR_RAIL -> faces.hasTopRim();
            case PLATE -> faces.hasTopRim() || faces.hasTopCentre();
            case LEVER, BUTTON, DOOR, TRIPWIRE_HOOK -> faces.isWhole(face);
            case PISTON_HEAD -> Pistons.holdsHead(holder, part);
            case TORCH -> holdsTorch(faces, face);
            default ->
                isTorchOrLadder(part.state().name())
                        ? holdsTorch(faces, face)
                        : !holder.is(Kind.AIR) && !holder.is(Kind.FLUID);
        };
    }

    static @Nullable Direction sideOf(BlockState state, BlockType type, Kind kind, Direction facing) {
        return switch (kind) {
            case DUST, REPEATER, COMPARATOR, PLATE, RAIL, POWERED_RAIL, DETECTOR_RAIL -> Direction.DOWN;
            // A standing torch has no facing, and so faces up.
            case TORCH, TRIPWIRE_HOOK, PISTON_HEAD -> facing.opposite();
            case DOOR -> state.get("half").equals("lower") ? Direction.DOWN : null;
            case LEVER, BUTTON ->
                switch (state.get("face")) {
                    case "floor" -> Direction.DOWN;
                    case "ceiling" -> Direction.UP;
                    default -> facing.opposite();
                };
            case INERT, GAUGE -> sideOfDecoration(state, type, facing);
            default -> null;
        };
    }

    private static @Nullable Direction sideOfDecoration(BlockState state, BlockType type, Direction facing) {
        String name = state.name();
        if (name.endsWith("_hanging_sign")) {
            return state.has("facing") ? null : Direction.UP;
        }
        if (name.endsWith("lantern") && state.has("hanging")) {
            return state.isTrue("hanging") ? Direction.UP : Direction.DOWN;
        }
        boolean attached = isTorchOrLadder(name)
                || type.is(Tag.SIGN)
                || type.is(Tag.CARPET)
                || name.endsWith("_banner")
                || name.endsWith("cake")
                || name.equals("snow");
        return attached ? facing.opposite() : null;
    }

    private static boolean isTorchOrLadder(String name) {
        return name.endsWith("torch") || name.equals("ladder");
    }

    private static boolean holdsTorch(Faces faces, Direction face) {
        return face == Direction.UP ? faces.hasTopCentre() : faces.isWhole(face);
    }
}
