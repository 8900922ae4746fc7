package dev.lamplighter.game.reference;

import dev.lamplighter.game.reference.Ticker.Motion;
import dev.lamplighter.rules.Grid;
import dev.lamplighter.rules.HashOrder;
import dev.lamplighter.rules.Part;
import dev.lamplighter.rules.Pistons;
import dev.lamplighter.rules.PushPlan;
import dev.lamplighter.world.Direction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** One stroke carried out: every block is set moving first, from the far end, and only then are neighbours updated. */
final class Shove {
    /** A block as it was before the stroke. */
    private record Taken(int cell, Part part) {}

    private final World world;
    private final Grid grid;
    private final int head;
    private final Part piston;
    private final boolean extending;
    private final Direction motion;
    private final List<Taken> broken;
    private final List<Taken> moved;

    /** The cells that blocks leave and none enters. */
    private final List<Taken> vacated;

    Shove(World world, int cell, Part piston, boolean extending, PushPlan plan) {
        this.world = world;
        this.grid = world.grid;
        this.head = grid.step(cell, piston.facing());
        this.piston = piston;
        this.extending = extending;
        motion = plan.motion();
        broken = taken(grid, plan.broken());
        moved = taken(grid, plan.moved());
        vacated = new ArrayList<>(moved);
        Collections.reverse(broken);
        Collections.reverse(moved);
    }

    private static List<Taken> taken(Grid grid, List<Integer> cells) {
        List<Taken> blocks = new ArrayList<>(cells.size());
        cells.forEach(cell -> blocks.add(new Taken(cell, grid.at(cell))));
        return blocks;
    }

    void run() {
        world.scope.sound(head);
        for (Taken block : broken) {
            world.scope.breaking(block.cell());
            world.set(block.cell(), world.air, World.QUIETLY);
        }
        for (Taken block : moved) {
            launch(grid.step(block.cell(), motion), block.part().withDrive(Part.UNDRIVEN), false);
        }
        Part headPart = world.movingBlocks().head(piston.facing(), Pistons.isSticky(piston));
        if (extending) {
            launch(head, headPart, true);
        }
        clearVacated();
        for (Taken block : broken) {
            world.reshapeDustOnSteps(block.cell(), block.part());
            world.updates.around(block.cell(), block.part());
        }
        moved.forEach(block -> world.updates.around(block.cell(), block.part()));
        if (extending) {
            world.updates.around(head, headPart);
        }
    }

    private void launch(int target, Part carried, boolean isHead) {
        MovingBehaviour moving = world.movingBlocks();
        Direction facing = piston.facing();
        vacated.removeIf(block -> block.cell() == target);
        world.scope.pushingInto(target);
        moving.start(
                target,
                moving.shell(facing, isHead && Pistons.isSticky(piston)),
                new Motion(carried, facing, extending, isHead, 0, -1),
                World.SHAPES | World.BY_PISTON);
    }

    /** The game keeps these cells in a hash map, so like dust's their order hangs on the place in the world. */
    private void clearVacated() {
        vacated.sort(Comparator.comparingInt(
                block -> HashOrder.bucket(HashOrder.hash(grid.pos(block.cell()), world.setting.origin()))));
        vacated.forEach(block -> world.set(block.cell(), world.air, World.BY_PISTON));
        vacated.forEach(block -> world.updates.shapesAround(block.cell(), world.air));
    }
}
