package dev.lamplighter.verify.failure;

import static dev.lamplighter.verify.Messages.message;

import dev.lamplighter.game.Simulation;
import dev.lamplighter.spec.Port;
import dev.lamplighter.spec.PortValue;
import dev.lamplighter.text.Message;
import dev.lamplighter.verify.PlacedBuild;
import dev.lamplighter.verify.TestFailure;
import dev.lamplighter.verify.plan.TestPlan;
import dev.lamplighter.verify.port.PortRole;
import dev.lamplighter.verify.port.SimulationDriver.Edited;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Pos;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Notes on a failure the blocks that are no longer those of the build, which the chain of causes cannot know. */
final class ChangedBlockNotes {
    private static final int MAX_NAMED = 3;

    private ChangedBlockNotes() {}

    /** Names a few of the blocks that the test set: the nearest to the first wrong bit, and then the latest. */
    static TestFailure noteEdits(TestFailure failure, List<Edited> edits, PlacedBuild placedBuild) {
        if (edits.isEmpty()) {
            return failure;
        }
        Optional<Pos> wrong = failure.at();
        List<Message> named = edits.stream()
                .sorted(Comparator.comparingInt((Edited edit) ->
                                wrong.map(edit.pos()::distanceTo).orElse(0))
                        .thenComparing(Edited::tick, Comparator.reverseOrder())
                        .thenComparing(Edited::pos))
                .limit(MAX_NAMED)
                .map(edit -> message(
                        "edited.block",
                        placedBuild.shown(edit.pos()),
                        edit.block().state().name(),
                        edit.tick()))
                .toList();
        int more = edits.size() - named.size();
        return failure.withNote(message(more == 0 ? "edited" : "edited.more", named, more));
    }

    /** Says so if a wrong port has a block that could be read in the build, and has given way to one that cannot. */
    static TestFailure notePort(TestFailure failure, Simulation simulation, TestPlan plan) {
        for (PortValue wanted : failure.expectedPorts()) {
            Port port = wanted.port();
            for (Pos pos : port.positions()) {
                BlockState was = plan.placedBuild().build().get(pos);
                BlockState now = simulation.block(pos).state();
                if (PortRole.canBeRead(was) && !PortRole.canBeRead(now) && isWrong(failure, pos)) {
                    return failure.withNote(message(
                            "port.replaced", port.name(), plan.placedBuild().shown(pos), was.name(), now.name()));
                }
            }
        }
        return failure;
    }

    private static boolean isWrong(TestFailure failure, Pos pos) {
        return failure.mismatches().stream().anyMatch(wrong -> wrong.at().equals(Optional.of(pos)));
    }
}
