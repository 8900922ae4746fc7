package dev.lamplighter.engine.mixed;

import dev.lamplighter.block.Kind;
import dev.lamplighter.circuit.netlist.InexactException;
import dev.lamplighter.circuit.netlist.Netlist;
import dev.lamplighter.circuit.netlist.TerminalPositions;
import dev.lamplighter.circuit.pass.Pass;
import dev.lamplighter.engine.compiled.CompiledCircuit;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.world.Pos;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A build divided into islands and a compiled rest.  For one thread. */
final class MixedCircuit {
    /**
     * When to give up, and leave a build to the reference engine.
     *
     * @param leastNodes so many must stay compiled
     * @param mostPercent the share of the nodes that the islands may take
     * @param widenings how often the islands may be widened, since each time the run starts again
     */
    record Limits(int leastNodes, int mostPercent, int widenings) {
        static final Limits WORTHWHILE = new Limits(50, 60, 6);
    }

    /** So much {@linkplain IslandWorld#work work} may always be thrown away: about a tenth of a second's. */
    private static final long LITTLE_WORK = 100_000;

    /** How many runs have outgrown their islands, and the work that was lost with them. */
    private record Restarts(int count, long work) {}

    /** All that stays the same as the islands are widened. */
    private record Source(
            ReferenceSimulation start,
            IndexedNetlist whole,
            TerminalPositions terminals,
            Optional<Set<Pos>> watched,
            Limits limits) {}

    final CellRoles roles;
    final Border border;
    final CompiledCircuit compiled;

    /** The blocks at the start, with cells for all that may come. */
    final Grid grid;

    private final Source source;
    private final IslandNeeds allowed;
    private final Restarts restarts;

    private MixedCircuit(Source source, IslandNeeds allowed, Restarts restarts, Islands islands) {
        this.source = source;
        this.allowed = allowed;
        this.restarts = restarts;
        grid = source.whole.grid.copy();
        roles = new CellRoles(source.whole, islands);
        border = new Border(source.whole, islands, source.start);
        compiled = source.watched
                .map(watched -> CompiledCircuit.whole(
                        border.netlist,
                        watched.stream().filter(this::isCompiled).collect(Collectors.toSet())))
                .orElseGet(() -> CompiledCircuit.of(Pass.optimise(border.netlist)));
    }

    /** See {@link MixedSimulation#of} and {@link MixedSimulation#whole}, which alone gives positions to watch. */
    static Optional<MixedCircuit> of(
            ReferenceSimulation start,
            TerminalPositions terminals,
            Set<Pos> replaced,
            Optional<Set<Pos>> watched,
            Limits limits) {
        boolean unusualTicks = start.pendingTicks().stream().anyMatch(tick -> tick.delay() < 1 || tick.priority() > 0);
        IndexedNetlist whole = new IndexedNetlist(start, terminals);
        // A sculk sensor hears the compiled blocks too.
        if (unusualTicks || whole.grid.parts().has(Kind.SCULK_SENSOR)) {
            return Optional.empty();
        }
        IslandNeeds foreseen = new IslandNeeds();
        replaced.forEach(pos -> foreseen.add(pos, IslandNeeds.Need.FREE));
        whole.refused.forEach(pos ->
                foreseen.add(pos, terminals.used().contains(pos) ? IslandNeeds.Need.LOOSE : IslandNeeds.Need.OWNED));
        return divide(new Source(start.copy(), whole, terminals, watched, limits), foreseen, new Restarts(0, 0));
    }

    /**
     * The same build with islands that allow what a run has done, if that is still worth while. It is not once the earlier runs
     * have lost more work than compiling the rest would save in one run as long as this.
     */
    Optional<MixedCircuit> widened(IslandNeeds unmet, long work) {
        long saved = work * border.netlist.size() / Math.max(1, roles.varying.length) / 2;
        IslandNeeds wider = allowed.plus(unmet);
        if (restarts.count == source.limits.widenings
                || restarts.work > LITTLE_WORK + saved
                || !wider.canBeMetBeyond(allowed)) {
            return Optional.empty();
        }
        return divide(source, wider, new Restarts(restarts.count + 1, restarts.work + work));
    }

    private static Optional<MixedCircuit> divide(Source source, IslandNeeds allowed, Restarts restarts) {
        IndexedNetlist whole = source.whole;
        Islands islands = new Islands(whole, source.terminals.inspected());
        UncompilableBlocks.add(islands, whole, source.start, source.watched.isPresent());
        allowed.addTo(islands, whole.grid);
        islands.close();
        int nodes = whole.netlist.size() - Netlist.CONSTANTS;
        long taken =
                islands.owned.stream().filter(cell -> whole.number(cell) != 0).count();
        if (nodes - taken < source.limits.leastNodes || 100 * taken > (long) source.limits.mostPercent * nodes) {
            return Optional.empty();
        }
        try {
            return Optional.of(new MixedCircuit(source, allowed, restarts, islands));
        } catch (InexactException e) {
            return Optional.empty();
        }
    }

    /** The world at the start, to be copied and never run. */
    ReferenceSimulation start() {
        return source.start;
    }

    Set<Pos> watched() {
        return source.watched.orElse(Set.of());
    }

    /** Whether a position is a terminal of the compiled part. */
    boolean isCompiled(Pos pos) {
        return border.netlist.terminals().containsKey(pos);
    }
}
