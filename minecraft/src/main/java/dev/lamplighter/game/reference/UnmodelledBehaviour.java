package dev.lamplighter.game.reference;

import dev.lamplighter.rules.Consumers;
import dev.lamplighter.rules.Contents;
import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Part;
import dev.lamplighter.rules.Power;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Nbt;

/** TNT, command blocks and mods' blocks, which are no obstacle until power reaches them. */
final class UnmodelledBehaviour extends Behaviour {
    UnmodelledBehaviour(World world) {
        super(world);
    }

    @Override
    void updated(int cell, Part part, Part cause) {
        boolean powered = Power.isPowered(grid, cell);
        if (part.is(Kind.COMMAND_BLOCK)) {
            commandBlockUpdated(cell, part, powered);
        } else if (powered && part.is(Kind.TNT)) {
            throw world.undecided("explodes", cell, part);
        } else if (powered && !isJustFloor(cell)) {
            throw world.undecided("unknown.powered", cell, part);
        }
    }

    @Override
    void placed(int cell, Part part, Part old, boolean byPiston) {
        updated(cell, part, part);
    }

    @Override
    void tick(int cell, Part part) {
        if (part.is(Kind.COMMAND_BLOCK)) {
            throw world.undecided("commands", cell, part);
        }
    }

    @Override
    void use(int cell, Part part) {
        if (part.is(Kind.UNKNOWN)) {
            throw world.undecided("unknown.used", cell, part);
        }
    }

    /** One that was saved with its power on runs only after that has gone off and come back. */
    private void commandBlockUpdated(int cell, Part part, boolean powered) {
        Nbt data = grid.contents(cell).saved();
        boolean was = data.getInt("powered") != 0;
        if (powered && !was) {
            throw world.undecided("commands", cell, part);
        }
        if (was && !powered) {
            grid.setContents(cell, Contents.of(part.type(), data.with(Nbt.parse("{powered:0b}"))));
        }
    }

    /** Whether it only carries a component, with nothing beside it that it could pass power to if it conducts. */
    private boolean isJustFloor(int cell) {
        if (grid.at(cell, Direction.UP).support() != Direction.DOWN || grid.contents(cell) != Contents.NONE) {
            return false;
        }
        return Direction.ALL.stream()
                .filter(side -> side != Direction.UP)
                .map(side -> grid.at(cell, side))
                .noneMatch(other -> other.isSource() || Consumers.takesPower(other.kind()));
    }
}
