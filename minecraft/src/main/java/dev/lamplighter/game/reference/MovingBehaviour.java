package dev.lamplighter.game.reference;

import dev.lamplighter.game.reference.Ticker.Motion;
import dev.lamplighter.rules.Faces;
import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Part;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Direction;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Blocks that a piston is moving. They take two game ticks, and land in the order in which they set out. */
final class MovingBehaviour extends Behaviour {
    // By direction and stickiness, filled in as they are needed.
    private final @Nullable Part[] shells = new Part[12];
    private final @Nullable Part[] heads = new Part[12];

    MovingBehaviour(World world) {
        super(world);
    }

    /** The {@code moving_piston} that stands in for a block on its way. */
    Part shell(Direction facing, boolean sticky) {
        return pistonPart(shells, "moving_piston", facing, sticky);
    }

    Part head(Direction facing, boolean sticky) {
        return pistonPart(heads, "piston_head", facing, sticky);
    }

    private Part pistonPart(@Nullable Part[] known, String name, Direction facing, boolean sticky) {
        int index = 2 * facing.ordinal() + (sticky ? 1 : 0);
        Part part = known[index];
        if (part == null) {
            part = grid.parts()
                    .of(BlockState.of(name, Map.of("facing", facing.toString(), "type", sticky ? "sticky" : "normal")));
            known[index] = part;
        }
        return part;
    }

    @Nullable
    Motion at(int cell) {
        return world.state.tickers.get(cell) instanceof Motion motion ? motion : null;
    }

    void start(int cell, Part shell, Motion motion, int how) {
        world.set(cell, shell, how);
        track(cell, motion);
    }

    /** Records how far a block has come, and gives its cell the faces that it has there. */
    void track(int cell, Motion motion) {
        Part shell = grid.at(cell);
        if (shell.is(Kind.MOVING_PISTON)) {
            world.state.tickers.put(cell, motion);
            grid.set(cell, shell.withStored(faces(motion).bits()));
        }
    }

    /**
     * A block that has arrived holds things before it lands, which is how a rail rides on slime. Halfway, a cube shows
     * only the face that it came in by, and a retracting base keeps its back throughout.
     */
    private static Faces faces(Motion motion) {
        if (motion.halfSteps() == Motion.ARRIVED) {
            return motion.carried().faces();
        }
        if (motion.ofPiston()) {
            return motion.extending() ? Faces.NONE : Faces.only(motion.facing().opposite());
        }
        boolean halfIn = motion.halfSteps() > 0 && motion.carried().faces().equals(Faces.CUBE);
        return halfIn ? Faces.only(motion.extending() ? motion.facing().opposite() : motion.facing()) : Faces.NONE;
    }

    void advance(int cell, Motion motion) {
        if (motion.halfSteps() < Motion.ARRIVED) {
            track(cell, motion.advanced(world.state.time));
            return;
        }
        world.state.tickers.remove(cell);
        Part carried = motion.carried();
        Part landed = world.fitted(cell, carried.isWet() ? carried.with("waterlogged", false) : carried);
        if (landed.is(Kind.AIR)) {
            world.set(cell, carried, World.BY_PISTON);
            world.destroy(cell);
        } else {
            world.set(cell, landed, World.ALL_UPDATES | World.BY_PISTON);
            updates.at(cell, landed);
        }
    }

    /** Ends any motion in a cell at once. A block lands there; a piston's own head vanishes. */
    void finish(int cell) {
        Motion motion = at(cell);
        if (motion != null) {
            world.state.tickers.remove(cell);
            Part landed = motion.ofPiston() ? world.air : world.fitted(cell, motion.carried());
            world.set(cell, landed, World.ALL_UPDATES);
            updates.at(cell, landed);
        }
    }

    @Override
    void removed(int cell, Part shell, Part replacement, boolean byPiston) {
        if (!replacement.isSameBlock(shell)) {
            world.state.tickers.remove(cell);
        }
    }
}
