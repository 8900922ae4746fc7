package dev.lamplighter.diagnose.check;

import static dev.lamplighter.diagnose.Messages.message;

import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.circuit.CircuitGraph;
import dev.lamplighter.diagnose.InspectedBuild;
import dev.lamplighter.diagnose.Messages;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.report.Severity;
import dev.lamplighter.text.Message;
import dev.lamplighter.world.Direction;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Components with nothing to hold them. */
record MissingSupports(InspectedBuild build) {

    List<BuildFault> faults() {
        Grid grid = build.grid();
        List<Integer> loose = new ArrayList<>();
        List<Integer> onTrapdoors = new ArrayList<>();
        Map<Direction, List<Integer>> cutOff = new EnumMap<>(Direction.class);
        grid.forEach(cell -> {
            Part part = grid.at(cell);
            Direction side = part.support();
            if (side != null && isComponent(part) && !grid.isSupported(cell) && !isMoving(holder(cell))) {
                (build.isOutside(holder(cell))
                                ? cutOff.computeIfAbsent(side, key -> new ArrayList<>())
                                : isRailOnTrapdoor(cell) ? onTrapdoors : loose)
                        .add(cell);
            }
        });
        List<BuildFault> faults = new ArrayList<>();
        CellGroups.touching(grid, loose)
                .forEach(group ->
                        faults.add(new BuildFault(CheckRule.NO_SUPPORT, severity(group), group, inside(group))));
        cutOff.forEach((side, cells) ->
                faults.add(new BuildFault(CheckRule.NO_SUPPORT, Severity.WARNING, cells, outside(side, cells))));
        if (!onTrapdoors.isEmpty()) {
            faults.add(new BuildFault(
                    CheckRule.NO_SUPPORT,
                    Severity.WARNING,
                    onTrapdoors,
                    message("meant.trapdoor", build.census(onTrapdoors), build.places(onTrapdoors))));
        }
        return faults;
    }

    private static boolean isComponent(Part part) {
        return !part.kind().isMaterial();
    }

    /** Decoration that would fall leaves the circuit whole. */
    private Severity severity(List<Integer> group) {
        return group.stream().anyMatch(cell -> CircuitGraph.isComponent(build.at(cell)))
                ? Severity.ERROR
                : Severity.WARNING;
    }

    private boolean isRailOnTrapdoor(int cell) {
        return build.at(cell).state().name().endsWith("rail")
                && build.at(holder(cell)).state().name().endsWith("trapdoor");
    }

    private boolean isMoving(int cell) {
        return build.at(cell).is(Kind.MOVING_PISTON);
    }

    private int holder(int cell) {
        return build.grid().step(cell, Objects.requireNonNull(build.at(cell).support()));
    }

    private Message inside(List<Integer> group) {
        int first = group.get(0);
        int holder = holder(first);
        Message cause = message(
                build.at(holder).is(Kind.AIR) ? "loose.air" : "loose.unfit", build.name(first), build.name(holder));
        return group.size() == 1
                ? message("loose.remedy", cause, build.place(holder))
                : message("loose.rest", cause, build.census(group.subList(1, group.size())));
    }

    private Message outside(Direction side, List<Integer> cells) {
        return message("loose.outside", build.census(cells), build.places(cells), Messages.face(side), cells.size());
    }
}
