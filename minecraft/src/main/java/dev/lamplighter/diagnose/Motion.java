package dev.lamplighter.diagnose;

import static dev.lamplighter.diagnose.Words.say;

import dev.lamplighter.rules.Consumers;
import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Part;
import java.util.ArrayList;
import java.util.List;

/** What was under way when the build was saved. */
record Motion(Scene scene, List<Integer> cells) {

    static Motion in(Scene scene) {
        List<Integer> cells = new ArrayList<>();
        scene.grid().forEach(cell -> {
            Part part = scene.at(cell);
            if (part.is(Kind.MOVING_PISTON)
                    || isPulsing(part)
                    || (isPart(part) && scene.tickIn(cell).isPresent())) {
                cells.add(cell);
            }
        });
        return new Motion(scene, cells);
    }

    private static boolean isPulsing(Part part) {
        return (part.is(Kind.OBSERVER) || part.is(Kind.BUTTON)) && part.isOn();
    }

    /** Leaves, sand and water have ticks too, which say nothing of the redstone. */
    private static boolean isPart(Part part) {
        return part.isSource() || Consumers.takesPower(part.kind());
    }

    /** A pulse ends by a tick, so one that was saved without it never ends. */
    List<Fault> faults() {
        List<Integer> stuck = cells.stream()
                .filter(cell -> isPulsing(scene.at(cell)) && scene.tickIn(cell).isEmpty())
                .toList();
        return stuck.isEmpty()
                ? List.of()
                : List.of(new Fault(
                        Rule.STUCK_PULSE, stuck, say("stuck", scene.census(stuck), scene.places(stuck), stuck.size())));
    }
}
