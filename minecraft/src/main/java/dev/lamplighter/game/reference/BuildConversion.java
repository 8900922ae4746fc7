package dev.lamplighter.game.reference;

import dev.lamplighter.block.BlockView;
import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.fluid.FluidTick;
import dev.lamplighter.game.Saved;
import dev.lamplighter.game.Setting;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.text.Message;
import dev.lamplighter.world.Block;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.PendingTick;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.facts.BlockType;
import dev.lamplighter.world.version.Upgrade;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** A world to and from a {@link Build}. */
final class BuildConversion {
    private BuildConversion() {}

    static ReferenceWorld load(Build build, Setting setting) {
        Grid grid = Grid.of(build);
        ReferenceWorld world = new ReferenceWorld(build, new WorldState(grid), setting);
        build.blockEntities().keySet().forEach(pos -> world.load(grid.cell(pos)));
        if (Stream.of(Kind.values())
                .anyMatch(kind -> kind.family().alwaysTicks() && grid.parts().has(kind))) {
            // Those that the file gave no block entity tick last.
            grid.forEach(cell -> {
                if (grid.at(cell).family().alwaysTicks()) {
                    world.load(cell);
                }
            });
        }
        build.entities().stream().map(Upgrade.of(build)::entity).forEach(world.entities::add);
        build.pendingTicks().stream()
                .sorted(Comparator.comparingLong(PendingTick::order))
                .forEach(tick -> schedule(world, tick));
        build.pendingFluidTicks().stream()
                .sorted(Comparator.comparingLong(PendingTick::order))
                .forEach(tick -> scheduleFluid(world, tick));
        return world;
    }

    private static void schedule(ReferenceWorld world, PendingTick tick) {
        int cell = world.grid.cell(tick.pos());
        if (cell != BlockView.FAR && BlockType.names().contains(tick.block())) {
            int priority = Math.max(TickSchedule.FIRST, Math.min(TickSchedule.LAST, tick.priority()));
            world.schedule(cell, world.grid.parts().of(BlockState.of(tick.block())), tick.delay(), priority);
        }
    }

    private static void scheduleFluid(ReferenceWorld world, PendingTick tick) {
        int cell = world.grid.cell(tick.pos());
        for (FluidTick kind : FluidTick.ALL) {
            if (cell != BlockView.FAR && kind.id().equals(tick.block())) {
                world.scheduleFluid(cell, kind, tick.delay());
            }
        }
    }

    /** Changes only what has changed, so that all else in the build stays as it was. */
    static Saved save(ReferenceWorld world, Build original) {
        Grid grid = world.grid;
        Grid start = Grid.of(original);
        Build.Builder builder = original.toBuilder();
        start.forEach(cell -> {
            Pos pos = start.pos(cell);
            if (grid.at(grid.cell(pos)).is(Kind.AIR)) {
                builder.set(pos, BlockState.AIR);
            }
        });
        grid.forEach(cell -> {
            Pos pos = grid.pos(cell);
            Block block = grid.block(cell);
            if (!block.equals(start.block(start.cell(pos)))) {
                builder.set(pos, block);
            }
        });
        // Taking each out and putting it back lists the block entities in the order in which they tick.
        for (int cell : world.state.tickers.cells()) {
            builder.set(grid.pos(cell), BlockState.AIR).set(grid.pos(cell), world.block(cell));
        }
        if (!world.entities.isEmpty() || !original.entities().isEmpty()) {
            builder.entities(world.entities.saved());
        }
        builder.pendingFluidTicks(pendingFluidTicks(world));
        return new Saved(builder.pendingTicks(pendingTicks(world)).build(), warnings(world));
    }

    static List<PendingTick> pendingTicks(ReferenceWorld world) {
        return listed(
                world,
                world.state.schedule,
                type -> world.grid.parts().get(type).state().name());
    }

    static List<PendingTick> pendingFluidTicks(ReferenceWorld world) {
        return listed(
                world,
                world.state.fluidSchedule,
                kind -> FluidTick.ALL.get(kind).id());
    }

    private static List<PendingTick> listed(ReferenceWorld world, TickSchedule schedule, IntFunction<String> names) {
        List<PendingTick> ticks = new ArrayList<>();
        for (TickSchedule.Entry entry : schedule.entries()) {
            String block = names.apply(entry.typeId());
            int delay = (int) (entry.time() - world.state.time);
            ticks.add(new PendingTick(world.grid.pos(entry.cell()), block, delay, entry.priority(), ticks.size()));
        }
        return ticks;
    }

    private static List<Message> warnings(ReferenceWorld world) {
        WorldState state = world.state;
        Grid grid = world.grid;
        List<Message> warnings = new ArrayList<>();
        if (!state.events.isEmpty()) {
            warnings.add(Messages.message(
                    "lost.events", grid.pos(state.events.iterator().next().cell())));
        }
        int torch = state.turnOffs.busiest(state.time);
        if (torch != BlockView.FAR) {
            warnings.add(Messages.message("lost.burnouts", grid.pos(torch)));
        }
        List<Pos> driven = new ArrayList<>();
        grid.forEach(cell -> {
            Part part = grid.at(cell);
            if (part.drive() > 0 || (part.drive() == 0 && part.isReadable())) {
                driven.add(grid.pos(cell));
            }
        });
        if (!driven.isEmpty()) {
            warnings.add(Messages.message("lost.drives", driven.get(0)));
        }
        if (state.draws > 0) {
            warnings.add(Messages.message("lost.chance"));
        }
        return warnings;
    }
}
