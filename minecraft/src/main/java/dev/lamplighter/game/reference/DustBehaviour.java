package dev.lamplighter.game.reference;

import dev.lamplighter.rules.Dust;
import dev.lamplighter.rules.DustShape;
import dev.lamplighter.rules.HashOrder;
import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Part;
import dev.lamplighter.rules.Support;
import dev.lamplighter.world.Direction;

/** Redstone dust. Each piece works out its power alone, so a line turning off steps down through lower values. */
final class DustBehaviour extends Behaviour {
    private final DustWiring wiring;

    DustBehaviour(World world) {
        super(world);
        wiring = new DustWiring(grid);
    }

    @Override
    void updated(int cell, Part dust, Part cause) {
        if (Support.isHeldBy(dust, grid.at(cell, Direction.DOWN))) {
            followPower(cell, dust);
        } else {
            world.destroy(cell);
        }
    }

    @Override
    void placed(int cell, Part dust, Part old, boolean byPiston) {
        if (!old.isSameBlock(dust)) {
            followPower(cell, dust);
            updates.around(grid.step(cell, Direction.UP), dust);
            updates.around(grid.step(cell, Direction.DOWN), dust);
            updateAroundNearbyDust(cell, dust);
        }
    }

    @Override
    void removed(int cell, Part dust, Part replacement, boolean byPiston) {
        if (!byPiston && !replacement.isSameBlock(dust)) {
            updates.aroundNeighbours(cell, dust);
            if (Dust.strength(grid, cell) != dust.output()) {
                updateInHashOrder(cell, dust);
            }
            updateAroundNearbyDust(cell, dust);
        }
    }

    /** Turns a cross into a dot, and back. */
    @Override
    void use(int cell, Part dust) {
        int before = dust.dustShape();
        if (before != DustShape.DOT && !DustShape.hasAllArms(before)) {
            return;
        }
        int after = Dust.shape(grid, cell, before == DustShape.DOT ? DustShape.CROSS : DustShape.DOT);
        world.set(cell, dust.withDustShape(after), World.ALL_UPDATES);
        for (Direction side : Direction.HORIZONTAL) {
            if (DustShape.hasArm(before, side) != DustShape.hasArm(after, side)
                    && grid.at(cell, side).conducts()) {
                updates.aroundExcept(grid.step(cell, side), dust, side.opposite());
            }
        }
    }

    @Override
    void drive(int cell, Part dust, int strength) {
        world.write(cell, dust.withDrive(strength));
        updates.at(cell, dust);
    }

    private void followPower(int cell, Part dust) {
        int strength = wiring.strength(cell, dust);
        if (strength != dust.output()) {
            world.set(cell, dust.withStrength(strength), World.SHAPES);
            updateInHashOrder(cell, dust);
        }
    }

    /** Updates round the dust and round each of its neighbours, in an order that hangs on where in the world it is. */
    private void updateInHashOrder(int cell, Part dust) {
        int hash = HashOrder.hash(grid.pos(cell), world.setting.origin());
        for (int order = HashOrder.ofNeighbourhood(hash); order != 0; order >>= HashOrder.BITS) {
            int next = (order & HashOrder.MASK) - HashOrder.FIRST_SIDE;
            updates.around(next < 0 ? cell : grid.step(cell, Direction.ALL.get(next)), dust);
        }
    }

    /** The dust that joined this one may now point elsewhere, so all that it could power is updated. */
    private void updateAroundNearbyDust(int cell, Part cause) {
        for (Direction side : Direction.HORIZONTAL) {
            updateAroundIfDust(grid.step(cell, side), cause);
        }
        for (Direction side : Direction.HORIZONTAL) {
            int beside = grid.step(cell, side);
            updateAroundIfDust(grid.step(beside, grid.at(beside).conducts() ? Direction.UP : Direction.DOWN), cause);
        }
    }

    private void updateAroundIfDust(int cell, Part cause) {
        if (grid.at(cell).is(Kind.DUST)) {
            updates.around(cell, cause);
            updates.aroundNeighbours(cell, cause);
        }
    }
}
