package dev.lamplighter.game.reference;

import dev.lamplighter.rules.BlockView;
import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Part;
import dev.lamplighter.rules.RailShape;
import dev.lamplighter.rules.Rails;
import dev.lamplighter.rules.Support;
import dev.lamplighter.world.Direction;
import java.util.List;

/** Rails. A rail chooses its shape once, when it is laid or lands, and bends the rails that it joins. */
final class RailBehaviour extends Behaviour {
    RailBehaviour(World world) {
        super(world);
    }

    @Override
    void placed(int cell, Part rail, Part old, boolean byPiston) {
        if (old.isSameBlock(rail)) {
            return;
        }
        lay(cell, rail, true);
        Part laid = grid.at(cell);
        if (rail.is(Kind.RAIL) || !laid.isSameBlock(rail)) {
            return;
        }
        if (byPiston && !Support.holds(grid, cell)) {
            world.set(cell, world.air, World.ALL_UPDATES | World.BY_PISTON);
        } else {
            updates.at(cell, laid);
            tick(cell, grid.at(cell));
        }
    }

    /** Every change of a straight rail updates round the block under it too, which is what builders use them for. */
    @Override
    void removed(int cell, Part rail, Part replacement, boolean byPiston) {
        if (byPiston) {
            return;
        }
        updateAboveSlope(cell, rail);
        if (!rail.is(Kind.RAIL)) {
            updates.around(cell, rail);
            updates.around(grid.step(cell, Direction.DOWN), rail);
        }
    }

    @Override
    void updated(int cell, Part rail, Part cause) {
        if (!Support.holds(grid, cell, rail)) {
            world.destroy(cell);
        } else if (rail.is(Kind.POWERED_RAIL)) {
            followPower(cell, rail);
        } else if (rail.is(Kind.RAIL) && cause.isSource() && Rails.isJunction(grid, cell)) {
            lay(cell, rail, false);
        }
    }

    /** A detector rail that is down looks for its minecart. */
    @Override
    void tick(int cell, Part rail) {
        if (rail.is(Kind.DETECTOR_RAIL) && rail.isOn()) {
            world.scope.sensing(cell, rail);
            switchTo(cell, rail, false);
        }
    }

    private void followPower(int cell, Part rail) {
        boolean powered = Rails.isPowered(grid, cell, rail);
        if (powered != rail.isOn()) {
            world.scope.railSwitching(cell, rail);
            switchTo(cell, rail, powered);
        }
    }

    private void switchTo(int cell, Part rail, boolean powered) {
        world.set(cell, rail.withOn(powered), World.ALL_UPDATES);
        updates.around(grid.step(cell, Direction.DOWN), rail);
        updateAboveSlope(cell, rail);
    }

    private void updateAboveSlope(int cell, Part rail) {
        if (RailShape.of(rail).rise() != null) {
            updates.around(grid.step(cell, Direction.UP), rail);
        }
    }

    private void lay(int cell, Part rail, boolean isNew) {
        RailShape shape = Rails.laid(grid, cell, rail);
        if (!isNew && shape == RailShape.of(rail)) {
            return;
        }
        world.set(cell, rail.with("shape", shape), World.ALL_UPDATES);
        for (Direction end : List.of(shape.first(), shape.second())) {
            int other = Rails.near(grid, shape.end(grid, cell, end));
            if (other != BlockView.FAR && Rails.canJoin(grid, other, end.opposite())) {
                RailShape joined = Rails.joined(grid, other, end.opposite());
                world.set(other, grid.at(other).with("shape", joined), World.ALL_UPDATES);
            }
        }
    }
}
