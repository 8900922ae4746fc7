package dev.lamplighter.game.reference;

import dev.lamplighter.game.reference.Stroke.Action;
import dev.lamplighter.game.reference.Ticker.Motion;
import dev.lamplighter.rules.Consumers;
import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Part;
import dev.lamplighter.rules.Pistons;
import dev.lamplighter.rules.PushPlan;
import dev.lamplighter.world.Direction;
import org.jspecify.annotations.Nullable;

/** A piston. An update only makes it wish for a stroke; it looks at its power again when the block events run. */
final class PistonBehaviour extends Behaviour {
    PistonBehaviour(World world) {
        super(world);
    }

    @Override
    void placed(int cell, Part piston, Part old, boolean byPiston) {
        if (!old.isSameBlock(piston)) {
            updated(cell, piston, piston);
        }
    }

    @Override
    void updated(int cell, Part piston, Part cause) {
        if (Consumers.isPowered(grid, cell) == piston.isOn()) {
            return;
        }
        if (piston.isOn()) {
            wish(cell, piston, isStillPushing(cell, piston.facing()) ? Action.LET_GO : Action.RETRACT);
        } else if (plan(cell, piston.facing(), true).isPossible()) {
            wish(cell, piston, Action.EXTEND);
        }
    }

    private void wish(int cell, Part piston, Action action) {
        world.state.strokes.add(new Stroke(cell, piston.typeId(), action, piston.facing()));
    }

    /** Only among the block entities of the tick in which the pushed block is about to land does it count as there. */
    private boolean isStillPushing(int cell, Direction facing) {
        Motion pushed = pushedBy(cell, facing);
        return pushed != null
                && (pushed.halfSteps() < Motion.ARRIVED
                        || pushed.tickedAt() == world.state.time
                        || world.isBeforeBlockEntities());
    }

    private @Nullable Motion pushedBy(int cell, Direction facing) {
        Motion motion = world.movingBlocks().at(grid.step(grid.step(cell, facing), facing));
        return motion != null && motion.extending() && motion.facing() == facing ? motion : null;
    }

    void perform(Stroke stroke, Part piston) {
        int cell = stroke.cell();
        boolean powered = Consumers.isPowered(grid, cell);
        if (stroke.action() == Action.EXTEND) {
            if (powered && move(cell, piston, true)) {
                world.set(cell, piston.withOn(true), World.ALL_UPDATES | World.BY_PISTON);
            }
        } else if (powered) {
            world.set(cell, piston.withOn(true), World.SHAPES);
        } else {
            retract(stroke, piston);
        }
    }

    private void retract(Stroke stroke, Part piston) {
        int cell = stroke.cell();
        Direction facing = piston.facing();
        int head = grid.step(cell, facing);
        int held = grid.step(head, facing);
        boolean sticky = Pistons.isSticky(piston);
        MovingBehaviour moving = world.movingBlocks();
        world.scope.sound(cell);
        moving.finish(head);
        Part base = piston.withOn(false).with("facing", stroke.facing());
        Part shell = moving.shell(facing, sticky);
        moving.start(cell, shell, new Motion(base, facing, false, true, 0, -1), World.QUIETLY);
        updates.around(cell, shell);
        updates.shapesAround(cell, grid.at(cell));
        if (sticky && pushedBy(cell, facing) != null) {
            // A short pulse: the block is put down at once, and stays.
            moving.finish(held);
        } else if (sticky
                && stroke.action() == Action.RETRACT
                && !grid.at(held).is(Kind.AIR)
                && Pistons.moves(grid.at(held), false)) {
            if (grid.at(head).is(Kind.PISTON_HEAD)) {
                world.set(head, world.air, World.QUIETLY);
            }
            move(cell, piston, false);
        } else {
            world.set(head, world.air, World.ALL_UPDATES);
        }
    }

    private boolean move(int cell, Part piston, boolean extending) {
        PushPlan plan = plan(cell, piston.facing(), extending);
        if (plan.isPossible()) {
            new Shove(world, cell, piston, extending, plan).run();
        }
        return plan.isPossible();
    }

    private PushPlan plan(int cell, Direction facing, boolean extending) {
        PushPlan plan = extending ? PushPlan.extending(grid, cell, facing) : PushPlan.retracting(grid, cell, facing);
        if (grid.at(plan.obstacle()).is(Kind.UNKNOWN)) {
            throw world.undecided("unknown.pushed", plan.obstacle(), grid.at(plan.obstacle()));
        }
        return plan;
    }
}
