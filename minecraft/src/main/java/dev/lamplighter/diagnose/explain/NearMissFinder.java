package dev.lamplighter.diagnose.explain;

import static dev.lamplighter.diagnose.Messages.message;

import dev.lamplighter.block.BlockView;
import dev.lamplighter.block.Feed;
import dev.lamplighter.block.Feed.Route;
import dev.lamplighter.block.Feeds;
import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.Power;
import dev.lamplighter.diagnose.InspectedBuild;
import dev.lamplighter.diagnose.explain.NearMiss.Cause;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.facts.Terms;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Finds what almost feeds some unpowered blocks, mostly by changing one neighbour and asking the rules again. It offers no change to a block that does another job. */
public final class NearMissFinder {
    /** A miss further along a wire than this is no longer near. */
    private static final int MAX_BLOCKS = 256;

    private final InspectedBuild build;
    private final BlockView view;
    private final Set<Integer> own;
    private final PartJobs jobs;
    private final Part stone;
    private final Part dust;
    private final List<NearMiss> found = new ArrayList<>();

    private NearMissFinder(InspectedBuild build, List<Integer> unpowered) {
        this.build = build;
        view = build.grid();
        own = new HashSet<>(unpowered);
        jobs = new PartJobs(build);
        stone = build.grid().parts().of(BlockState.of("stone"));
        dust = build.grid().parts().of(BlockState.parse("redstone_wire[north=side,east=side,south=side,west=side]"));
    }

    /**
     * The best near miss at any of these blocks. One with a live signal comes first, then a likely mistake that leaves its
     * source feeding nothing, then the order of {@link Cause}.
     */
    public static Optional<NearMiss> among(InspectedBuild build, List<Integer> unpowered) {
        return among(build, unpowered, miss -> true);
    }

    public static Optional<NearMiss> among(InspectedBuild build, List<Integer> unpowered, Predicate<NearMiss> wanted) {
        NearMissFinder misses = new NearMissFinder(build, unpowered);
        unpowered.stream().limit(MAX_BLOCKS).forEach(misses::searchAround);
        return misses.found.stream()
                .filter(wanted)
                .min(Comparator.comparing((NearMiss miss) -> !miss.live())
                        .thenComparing(miss -> !(miss.cause().isLikelyMistake()
                                && WireTrace.leadsNowhere(build.graph(), miss.source())))
                        .thenComparing(NearMiss::cause));
    }

    private void searchAround(int cell) {
        Part part = view.at(cell);
        if (part.kind().isDiode()) {
            Direction.HORIZONTAL.forEach(side -> tryTurning(cell, side.opposite()));
        }
        for (Direction side : inputSides(part)) {
            int next = view.step(cell, side);
            Part neighbour = view.at(next);
            if (part.is(Kind.PISTON) && side == part.facing()) {
                tryPistonFace(cell, next, side.opposite());
            } else if (neighbour.is(Kind.AIR)) {
                tryFilling(cell, next);
            } else if (neighbour.is(Kind.OBSERVER) && neighbour.facing() == side.opposite()) {
                reversedObserver(next, view.step(next, side));
            } else if (neighbour.kind().isDiode() && side.isHorizontal()) {
                tryTurning(next, side.opposite());
            } else if (neighbour.is(Kind.DUST)
                    && !part.is(Kind.DUST)
                    && !part.kind().isDiode()) {
                pointsPast(next, side.opposite(), cell);
            } else if (neighbour.conducts()) {
                searchAroundConductor(cell, next);
            } else if (!neighbour.is(Kind.DUST) && !neighbour.isSource()) {
                tryConductor(cell, next);
            }
        }
        if (part.is(Kind.DUST)) {
            searchSteps(cell);
        }
    }

    private static List<Direction> inputSides(Part part) {
        if (part.is(Kind.TORCH)) {
            return List.of(Objects.requireNonNull(part.support()));
        }
        return part.kind().isDiode() ? List.of(part.facing()) : Direction.ALL;
    }

    private void tryTurning(int diode, Direction output) {
        Part part = view.at(diode);
        if (part.front() == output) {
            return;
        }
        BlockView turned = new ReplacedBlockView(view, diode, part.with("facing", output.opposite()));
        Cause cause = part.facing() == output ? Cause.BACKWARDS : Cause.SIDEWAYS;
        best(turned, Feeds.of(turned, diode))
                .filter(feed -> !jobs.isInUse(diode, cause == Cause.BACKWARDS))
                .ifPresent(feed -> add(
                        cause,
                        diode,
                        feed.source(),
                        "miss.turn",
                        build.name(diode),
                        Terms.of(part.front()),
                        Terms.of(output)));
    }

    private void tryPistonFace(int piston, int source, Direction towards) {
        if (Power.reaches(view, source, towards)
                && canSupplySignal(view, source)
                && WireTrace.leadsNowhere(build.graph(), source)) {
            add(Cause.BACKWARDS, piston, source, "miss.face", build.name(piston));
        }
    }

    /** An observer that watches this way, with its back to something that has a signal of its own. */
    private void reversedObserver(int observer, int behind) {
        BlockView without = new ReplacedBlockView(view, observer, stone.air());
        if (view.at(behind).isSource()
                && canSupplySignal(without, behind)
                && jobs.isUnheeded(observer)
                && jobs.isUnheeded(behind)) {
            add(Cause.BACKWARDS, observer, behind, "miss.observer", build.name(observer));
        }
    }

    private void pointsPast(int wire, Direction towards, int target) {
        if (!Power.reaches(view, wire, towards) && canSupplySignal(view, wire)) {
            boolean under = towards == Direction.UP;
            Cause cause = under ? Cause.NOT_PASSED_ON : Cause.POINTS_PAST;
            add(cause, wire, wire, under ? "miss.under" : "miss.past", build.name(target));
        }
    }

    private void tryConductor(int cell, int block) {
        gainedFeed(cell, block, stone)
                .filter(feed -> !jobs.areKeptApart(feed.source(), cell))
                .ifPresent(feed -> add(
                        Cause.INSULATOR,
                        block,
                        feed.source(),
                        feed.route() == Route.DUST ? "miss.descent" : "miss.insulator",
                        build.name(block)));
    }

    private void tryFilling(int cell, int air) {
        // The middle of a wire has air beside it all along, which is a gap only if a signal comes to a dead end there.
        boolean midWire = view.at(cell).is(Kind.DUST) && !isTip(cell);
        Predicate<Feed> isMissed = feed -> !midWire || WireTrace.leadsNowhere(build.graph(), feed.source());
        BlockView laid = new ReplacedBlockView(view, air, dust);
        if (laid.isSupported(air) && Feeds.of(laid, cell).stream().anyMatch(feed -> feed.source() == air)) {
            best(laid, Feeds.of(laid, air))
                    .filter(isMissed)
                    .filter(feed -> !jobs.isNeeded(air, dust))
                    .ifPresent(feed -> add(Cause.GAP, air, feed.source(), "miss.gap", build.place(air)));
        }
        gainedFeed(cell, air, stone)
                .filter(isMissed)
                .ifPresent(feed -> add(Cause.GAP, air, feed.source(), "miss.no-block", build.place(air)));
    }

    private boolean isTip(int wire) {
        return Feeds.of(view, wire).stream()
                        .filter(feed -> feed.route() == Route.DUST)
                        .count()
                < 2;
    }

    /** Dust also joins dust a step up or down, unless a conductor is in the corner between them. */
    private void searchSteps(int cell) {
        tryRemoving(cell, view.step(cell, Direction.UP));
        for (Direction side : Direction.HORIZONTAL) {
            int beside = view.step(cell, side);
            tryRemoving(cell, beside);
            for (Direction slope : List.of(Direction.UP, Direction.DOWN)) {
                if (view.at(beside, slope).is(Kind.AIR) && !(slope == Direction.UP && isEnteredByOtherDust(beside))) {
                    tryFilling(cell, view.step(beside, slope));
                }
            }
        }
    }

    /** Whether other dust points into a conductor. That is reported as {@link Cause#WEAK}, and not as a gap above it. */
    private boolean isEnteredByOtherDust(int block) {
        return view.at(block).conducts()
                && Feeds.ofConductor(view, block).stream()
                        .anyMatch(feed -> view.at(feed.source()).is(Kind.DUST) && !own.contains(feed.source()));
    }

    private void tryRemoving(int cell, int block) {
        if (view.at(block).conducts()) {
            gainedFeed(cell, block, stone.air())
                    .filter(feed -> feed.route() == Route.DUST)
                    // Between the middle of one wire and another that has a job, the block keeps the two apart.
                    .filter(feed -> isTip(cell) || !jobs.hasJob(feed.source()))
                    .ifPresent(feed -> add(Cause.CUT, block, feed.source(), "miss.cut", build.name(block)));
        }
    }

    private void searchAroundConductor(int cell, int block) {
        boolean wire = view.at(cell).is(Kind.DUST);
        for (Direction side : Direction.ALL) {
            int next = view.step(block, side);
            Part part = view.at(next);
            boolean powersIt = Power.reachesThrough(view, next, side.opposite());
            if (own.contains(next)) {
                continue;
            }
            if (part.is(Kind.DUST) && !wire && side.isHorizontal()) {
                pointsPast(next, side.opposite(), block);
            } else if (part.is(Kind.DUST) && powersIt && wire && canSupplySignal(view, next)) {
                weaklyPowered(block, next);
            } else if (part.kind().isDiode() && part.facing() == side.opposite()) {
                tryTurning(next, side.opposite());
            } else if (!powersIt
                    && part.output() > 0
                    && Power.reaches(view, next, side.opposite())
                    && !jobs.isNeeded(block, stone.air())) {
                add(Cause.NOT_PASSED_ON, block, next, "miss.touches", build.name(block));
            } else if (part.conducts() && !wire) {
                Feeds.ofConductor(view, next).stream()
                        .filter(feed -> feed.strength() > 0)
                        .findFirst()
                        .filter(feed -> !jobs.isNeeded(next, stone.air()))
                        .ifPresent(feed -> add(
                                Cause.NOT_PASSED_ON,
                                block,
                                feed.source(),
                                "miss.two-blocks",
                                build.name(next),
                                build.name(block)));
            }
        }
    }

    /** Where the top of the block is taken and the dust has a job, the block is there to keep two lines apart. */
    private void weaklyPowered(int block, int wire) {
        if (view.at(block, Direction.UP).is(Kind.AIR)) {
            add(Cause.WEAK, block, wire, "miss.weak", build.name(block));
        } else if (!jobs.hasJob(wire)) {
            add(Cause.WEAK, block, wire, "miss.weak.covered", build.name(block));
        }
    }

    /** The best feed that a block would gain if another were replaced. */
    private Optional<Feed> gainedFeed(int cell, int replaced, Part with) {
        BlockView changed = new ReplacedBlockView(view, replaced, with);
        List<Integer> before = Feeds.of(view, cell).stream().map(Feed::source).toList();
        List<Feed> gained = new ArrayList<>(Feeds.of(changed, cell));
        gained.removeIf(feed -> before.contains(feed.source()));
        return best(changed, gained).filter(feed -> !jobs.isNeeded(replaced, with));
    }

    private Optional<Feed> best(BlockView world, List<Feed> feeds) {
        return feeds.stream()
                .filter(feed -> feed.route() != Route.FRAME && canSupplySignal(world, feed.source()))
                .max(Comparator.comparingInt(Feed::strength));
    }

    private boolean canSupplySignal(BlockView world, int source) {
        return PartJobs.canSupplySignal(world, source, own);
    }

    /** The sentence's first value is the source's name. */
    private void add(Cause cause, int cell, int source, String key, Object... details) {
        List<Object> values = new ArrayList<>(List.of(build.name(source)));
        values.addAll(List.of(details));
        found.add(new NearMiss(cause, cell, source, view.at(source).output() > 0, message(key, values.toArray())));
    }
}
