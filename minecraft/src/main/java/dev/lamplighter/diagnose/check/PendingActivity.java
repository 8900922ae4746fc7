package dev.lamplighter.diagnose.check;

import static dev.lamplighter.diagnose.Messages.message;

import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.diagnose.InspectedBuild;
import java.util.ArrayList;
import java.util.List;

/** What was under way when the build was saved. */
public record PendingActivity(InspectedBuild build, List<Integer> cells) {

    public static PendingActivity in(InspectedBuild build) {
        List<Integer> cells = new ArrayList<>();
        build.grid().forEach(cell -> {
            Part part = build.at(cell);
            if (part.is(Kind.MOVING_PISTON)
                    || isPulsing(part)
                    || (isRedstone(part) && build.tickIn(cell).isPresent())) {
                cells.add(cell);
            }
        });
        return new PendingActivity(build, cells);
    }

    private static boolean isPulsing(Part part) {
        return (part.is(Kind.OBSERVER) || part.is(Kind.BUTTON)) && part.isOn();
    }

    /** Leaves, sand and water have ticks too, which say nothing of the redstone. */
    private static boolean isRedstone(Part part) {
        return part.isSource() || part.takesPower();
    }

    /** A pulse ends by a tick, so one that was saved without it never ends. */
    List<BuildFault> faults() {
        List<Integer> stuck = cells.stream()
                .filter(cell -> isPulsing(build.at(cell)) && build.tickIn(cell).isEmpty())
                .toList();
        return stuck.isEmpty()
                ? List.of()
                : List.of(new BuildFault(
                        CheckRule.STUCK_PULSE,
                        stuck,
                        message("stuck", build.census(stuck), build.places(stuck), stuck.size())));
    }
}
