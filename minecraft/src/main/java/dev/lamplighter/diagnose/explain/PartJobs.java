package dev.lamplighter.diagnose.explain;

import dev.lamplighter.block.BlockView;
import dev.lamplighter.block.Feed;
import dev.lamplighter.block.Feeds;
import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.circuit.CircuitGraph;
import dev.lamplighter.circuit.Input;
import dev.lamplighter.diagnose.InspectedBuild;
import dev.lamplighter.world.Direction;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Tells whether a block already does a job, which advice to turn or replace it would undo. */
record PartJobs(InspectedBuild build) {
    /** The most steps from a block to a component whose feeds it affects: dust that it turns, a conductor, the space above a piston. */
    private static final int REACH = 4;

    private static final int MOST_FOLLOWED = 256;

    /** Parts of a machine that neither give power nor take it. */
    private static final Set<Kind> WORKS_UNPOWERED = Set.of(
            Kind.PISTON_HEAD,
            Kind.MOVING_PISTON,
            Kind.SCAFFOLDING,
            Kind.RAIL,
            Kind.TRIPWIRE,
            Kind.FLUID,
            Kind.BUBBLE_COLUMN);

    /**
     * Whether a diode or observer reads something, or feeds something. One that is merely in backwards seems to do both,
     * but what it reads is a dead wire that leads on to other parts.
     */
    boolean isInUse(int cell, boolean reversing) {
        List<Feed> feeds = Feeds.withSides(build.grid(), cell);
        if (build.at(cell).output() > 0 || feeds.stream().anyMatch(this::canCarrySignal)) {
            return true;
        }
        CircuitGraph graph = build.graph();
        boolean feedsSomething = graph.readers(cell).length > 0 || graph.observers(cell).length > 0;
        return feedsSomething
                && !(reversing && isAwaited(cell) && facesASignal(cell) && WireTrace.leadsNowhere(graph, cell));
    }

    /** Whether something behind a diode takes power and has no source, as when the diode should point there. */
    private boolean isAwaited(int diode) {
        Part part = build.at(diode);
        BlockView turned = new ReplacedBlockView(
                build.grid(), diode, part.with("facing", part.facing().opposite()));
        return around(diode, 2).stream()
                .anyMatch(cell -> turned.at(cell).takesPower()
                        && sources(turned, cell).contains(diode)
                        && Feeds.of(build.grid(), cell).stream().noneMatch(this::canCarrySignal));
    }

    /** Whether what a diode points at goes back to a true source, and not just to more bare inputs. */
    private boolean facesASignal(int diode) {
        CircuitGraph graph = build.graph();
        List<Integer> upstream =
                new ArrayList<>(IntStream.of(graph.readers(diode)).boxed().toList());
        Set<Integer> seen = new HashSet<>(Set.of(diode));
        for (int next = 0; next < Math.min(upstream.size(), MOST_FOLLOWED); next++) {
            int cell = upstream.get(next);
            Part part = build.at(cell);
            if (part.output() > 0
                    || part.is(Kind.TORCH)
                    || part.drive() != Part.UNDRIVEN
                    || (!part.takesPower() && !DecidingFeeds.isPassive(part))) {
                return true;
            }
            graph.inputs(cell).stream().map(Input::source).filter(seen::add).forEach(upstream::add);
        }
        return upstream.isEmpty() || upstream.size() > MOST_FOLLOWED;
    }

    private boolean canCarrySignal(Feed feed) {
        return feed.route().isReading() || canSupplySignal(build.grid(), feed.source(), Set.of());
    }

    /** Whether a source has a signal, or could get one from elsewhere than some blocks. */
    static boolean canSupplySignal(BlockView world, int source, Set<Integer> excluded) {
        Part part = world.at(source);
        if (excluded.contains(source) || DecidingFeeds.isPassive(part)) {
            return false;
        }
        return !part.is(Kind.DUST)
                || part.output() > 0
                || WireTrace.upstream(world, source).entries().stream()
                        .anyMatch(feed ->
                                !excluded.contains(feed.source()) && !DecidingFeeds.isPassive(world.at(feed.source())));
    }

    /** Whether nothing reads a source, or watches it. */
    boolean isUnheeded(int source) {
        return build.graph().observers(source).length == 0 && WireTrace.leadsNowhere(build.graph(), source);
    }

    /**
     * Whether a source's signal goes on to a component or an output. Dust is followed only away from where its power
     * comes in, so a dead-end branch of a working wire has no job.
     */
    boolean hasJob(int source) {
        CircuitGraph graph = build.graph();
        List<Integer> carriers = new ArrayList<>(List.of(source));
        Set<Integer> seen = new HashSet<>(carriers);
        for (int next = 0; next < carriers.size(); next++) {
            int cell = carriers.get(next);
            if (build.isOutput(cell) || graph.observers(cell).length > 0) {
                return true;
            }
            for (int reader : graph.readers(cell)) {
                if (!graph.isDust(reader)) {
                    return true;
                }
                boolean upstream = graph.isDust(cell)
                        && build.at(reader).output() > build.at(cell).output();
                if (!upstream && seen.add(reader)) {
                    carriers.add(reader);
                }
            }
        }
        return false;
    }

    /**
     * Whether an insulator between two parts is there to keep them apart: the source is put to other use, and the sink
     * has a feed of its own, or is a hopper, which works best with none.
     */
    boolean areKeptApart(int source, int sink) {
        return !isUnheeded(source)
                && (build.at(sink).is(Kind.HOPPER)
                        || Feeds.of(build.grid(), sink).stream().anyMatch(this::canCarrySignal));
    }

    /**
     * Whether putting another block in a cell would remove a working part or what one acts on, or leave a
     * component without a feed or its support.
     */
    boolean isNeeded(int cell, Part replacement) {
        BlockView view = build.grid();
        BlockView changed = new ReplacedBlockView(view, cell, replacement);
        return CircuitGraph.isComponent(view.at(cell))
                || WORKS_UNPOWERED.contains(view.at(cell).kind())
                || (!view.at(cell).is(Kind.AIR) && isWatchedOrPushed(cell))
                || around(cell, REACH).stream()
                        .anyMatch(near -> near != cell
                                && view.at(near).takesPower()
                                && !sources(changed, near).containsAll(sources(view, near)))
                || around(cell, 1).stream()
                        .anyMatch(near -> near != cell
                                && view.at(near).support() != null
                                && view.isSupported(near)
                                && !changed.isSupported(near));
    }

    /** Whether a piston faces a block, or an observer does and the block can change. */
    private boolean isWatchedOrPushed(int cell) {
        return Direction.ALL.stream().anyMatch(side -> {
            Part neighbour = build.grid().at(cell, side);
            boolean acts = neighbour.is(Kind.PISTON)
                    || neighbour.is(Kind.PISTON_HEAD)
                    || (neighbour.is(Kind.OBSERVER) && !build.at(cell).isPlain());
            return acts && neighbour.facing() == side.opposite();
        });
    }

    private static List<Integer> sources(BlockView view, int cell) {
        return Feeds.withSides(view, cell).stream().map(Feed::source).toList();
    }

    private Set<Integer> around(int cell, int steps) {
        Set<Integer> cells = new HashSet<>(Set.of(cell));
        for (int step = 0; step < steps; step++) {
            for (int from : List.copyOf(cells)) {
                Direction.ALL.forEach(side -> cells.add(build.grid().step(from, side)));
            }
        }
        return cells;
    }
}
