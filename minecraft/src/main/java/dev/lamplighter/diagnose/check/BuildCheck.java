package dev.lamplighter.diagnose.check;

import static dev.lamplighter.diagnose.Messages.message;

import dev.lamplighter.block.Coverage;
import dev.lamplighter.block.Kind;
import dev.lamplighter.block.signal.Dust;
import dev.lamplighter.block.signal.DustShape;
import dev.lamplighter.circuit.CircuitGraph;
import dev.lamplighter.diagnose.InspectedBuild;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.report.Finding;
import dev.lamplighter.report.Place;
import dev.lamplighter.report.Report;
import dev.lamplighter.report.Severity;
import dev.lamplighter.text.Message;
import dev.lamplighter.world.Direction;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * All that can be said of a build without running it.
 *
 * @param faults the worst first; the report's findings are these, in the same order
 * @param atRest whether all dust, lamps, torches and diodes agree with their inputs, and nothing is in motion
 * @param unsupported the kinds of block whose behaviour is not modelled, by name
 * @param misshapen dust that is saved with other arms than its neighbours give it; power goes by the neighbours, so this is no fault
 */
public record BuildCheck(
        Report report, List<BuildFault> faults, boolean atRest, List<Unsupported> unsupported, List<Place> misshapen) {

    /** A kind of block that is not modelled, how many there are, and where one is. */
    public record Unsupported(String block, int count, Place at) {}

    public BuildCheck {
        faults = List.copyOf(faults);
        unsupported = List.copyOf(unsupported);
        misshapen = List.copyOf(misshapen);
    }

    /** Takes time in proportion to the build's blocks. */
    public static BuildCheck of(InspectedBuild build) {
        return of(build, true);
    }

    /** Leaves out the warnings about wiring, which take most of the time. */
    public static BuildCheck ofStates(InspectedBuild build) {
        return of(build, false);
    }

    private static BuildCheck of(InspectedBuild build, boolean wiring) {
        CircuitGraph graph = build.graph();
        SuppressedCells suppressed = new SuppressedCells(graph);
        StaleStates staleStates = new StaleStates(build, suppressed);
        PendingActivity activity = PendingActivity.in(build);
        List<BuildFault> faults = new ArrayList<>(staleStates.faults());
        faults.addAll(activity.faults());
        faults.addAll(new MissingSupports(build).faults());
        if (wiring) {
            addWiringFaults(build, graph, suppressed, faults);
        }
        faults.sort(Comparator.comparing((BuildFault fault) -> fault.severity() != Severity.ERROR)
                .thenComparing(BuildFault::rule)
                .thenComparing(fault -> -fault.cells().size())
                .thenComparing(fault -> build.grid().pos(fault.cell())));
        List<Finding> findings = faults.stream()
                .map(fault -> new Finding(
                        fault.rule().toString(), fault.severity(), build.place(fault.cell()), fault.message()))
                .toList();
        boolean atRest = staleStates.cells().isEmpty() && activity.cells().isEmpty();
        List<Place> misshapen = graph.select(cell -> isMisshapen(build.grid(), cell)).stream()
                .mapToObj(build::place)
                .toList();
        return new BuildCheck(new Report(verdict(findings), findings), faults, atRest, unsupported(build), misshapen);
    }

    private static void addWiringFaults(
            InspectedBuild build, CircuitGraph graph, SuppressedCells suppressed, List<BuildFault> faults) {
        DustRange range = new DustRange(build, graph, suppressed);
        faults.addAll(new LongWires(build, graph, range).faults(suppressed));
        faults.addAll(new UnconnectedDiodes(build, graph, range, suppressed).faults());
        faults.addAll(new BorderCuts(build, graph, range, suppressed).faults());
        BitSet reported = new BitSet();
        faults.stream()
                .filter(fault -> fault.rule() != CheckRule.NO_SUPPORT)
                .forEach(fault -> fault.cells().forEach(reported::set));
        List<BuildFault> dark = new NeverLitLamps(build, graph, range, suppressed).faults(reported);
        // A repeater that just misses a lamp's wire is named in the lamp's finding.
        BitSet named = new BitSet();
        dark.forEach(fault -> fault.cells().forEach(named::set));
        faults.removeIf(fault -> fault.rule() == CheckRule.FACES_NOTHING
                && fault.cells().stream().allMatch(named::get));
        faults.addAll(dark);
        if (build.saved().blockCount() <= OddOnesOut.MOST_BLOCKS) {
            faults.addAll(new OddOnesOut(build, suppressed).faults());
        }
    }

    private static boolean isMisshapen(Grid grid, int cell) {
        if (!grid.at(cell).is(Kind.DUST)) {
            return false;
        }
        int saved = grid.at(cell).dustShape();
        int due = Dust.shape(grid, cell, saved);
        return saved != due
                && Direction.HORIZONTAL.stream()
                        .anyMatch(side -> DustShape.hasArm(saved, side) != DustShape.hasArm(due, side));
    }

    private static Message verdict(List<Finding> findings) {
        long errors = findings.stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .count();
        long warnings = findings.size() - errors;
        if (errors > 0) {
            return message(warnings > 0 ? "verdict.both" : "verdict.errors", errors, warnings);
        }
        return warnings > 0 ? message("verdict.warnings", warnings) : message("verdict.clean");
    }

    private static List<Unsupported> unsupported(InspectedBuild build) {
        Map<String, Unsupported> byName = new TreeMap<>();
        build.grid().forEach(cell -> {
            if (build.at(cell).family().coverage() == Coverage.NOT_MODELLED) {
                byName.compute(
                        build.at(cell).state().name(),
                        (name, seen) -> seen == null
                                ? new Unsupported(name, 1, build.place(cell))
                                : new Unsupported(name, seen.count() + 1, seen.at()));
            }
        });
        return List.copyOf(byName.values());
    }
}
