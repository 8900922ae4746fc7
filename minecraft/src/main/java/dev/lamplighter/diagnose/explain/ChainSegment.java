package dev.lamplighter.diagnose.explain;

import static dev.lamplighter.diagnose.Messages.message;

import dev.lamplighter.block.BlockView;
import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.diagnose.Disagreement;
import dev.lamplighter.diagnose.InspectedBuild;
import dev.lamplighter.diagnose.Messages;
import dev.lamplighter.text.Message;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.facts.Terms;
import java.util.ArrayList;
import java.util.List;

/**
 * Blocks that share one line of an explanation: straight dust, dust that zigzags as up a tower, or repeaters in a row.
 *
 * @param cells from the downstream end back
 */
record ChainSegment(List<Integer> cells, boolean winding) {
    /** Fewer bends or repeaters than this read well enough one by one. */
    private static final int SHORTEST_FOLD = 3;

    /** Cuts a path of dust into segments. */
    static List<ChainSegment> ofDust(BlockView view, List<Integer> path) {
        List<ChainSegment> straight = new ArrayList<>();
        for (int from = 0; from < path.size(); ) {
            int to = Math.min(from + 1, path.size() - 1);
            while (to + 1 < path.size() && stride(view, path, to).equals(stride(view, path, from))) {
                to++;
            }
            straight.add(new ChainSegment(path.subList(from, to + 1), false));
            from = to + 1;
        }
        return withZigzagsFolded(straight);
    }

    private static List<ChainSegment> withZigzagsFolded(List<ChainSegment> straight) {
        List<ChainSegment> segments = new ArrayList<>();
        for (int from = 0; from < straight.size(); ) {
            List<ChainSegment> stubs = straight.subList(from, straight.size()).stream()
                    .takeWhile(segment -> segment.cells.size() <= 2)
                    .toList();
            boolean folds = stubs.size() >= SHORTEST_FOLD;
            segments.add(
                    folds
                            ? new ChainSegment(
                                    stubs.stream()
                                            .flatMap(segment -> segment.cells.stream())
                                            .toList(),
                                    true)
                            : straight.get(from));
            from += folds ? stubs.size() : 1;
        }
        return segments;
    }

    /** The repeaters that only pass a signal on to this one, with itself; just itself if they are few. */
    static ChainSegment ofRepeaters(BlockView view, int last) {
        List<Integer> row = new ArrayList<>();
        Direction back = view.at(last).facing();
        for (int cell = last; passesOn(view, cell, back); cell = view.step(cell, back)) {
            row.add(cell);
        }
        return new ChainSegment(row.size() >= SHORTEST_FOLD ? row : List.of(last), false);
    }

    private static boolean passesOn(BlockView view, int cell, Direction back) {
        Part part = view.at(cell);
        return part.is(Kind.REPEATER)
                && part.facing() == back
                && !part.isLocked()
                && part.drive() == Part.UNDRIVEN
                && Disagreement.at(view, cell) == Disagreement.NONE;
    }

    private static Pos stride(BlockView view, List<Integer> path, int index) {
        return view.pos(path.get(index + 1)).minus(view.pos(path.get(index)));
    }

    /** Where the signal enters. */
    int head() {
        return cells.get(cells.size() - 1);
    }

    /** Where the signal leaves. */
    int tail() {
        return cells.get(0);
    }

    /** In words, and in the signal's own direction. */
    Message describe(InspectedBuild build) {
        Part tail = build.at(tail());
        if (cells.size() == 1) {
            return message("run.one", build.name(tail()), Messages.state(tail));
        }
        String key = (tail.is(Kind.REPEATER) ? "run.repeaters." : "run.dust.") + (tail.output() > 0 ? "on" : "off");
        return message(
                key,
                cells.size(),
                course(build.grid()),
                build.place(head()),
                build.place(tail()),
                build.at(head()).output(),
                tail.output());
    }

    private Message course(BlockView view) {
        Pos step = view.pos(tail()).minus(view.pos(winding ? head() : cells.get(1)));
        String slope = step.y() == 0 ? "level" : step.y() > 0 ? "up" : "down";
        if (winding) {
            return message("winds." + slope);
        }
        Direction heading = Direction.HORIZONTAL.stream()
                .filter(side -> side.dx() == step.x() && side.dz() == step.z())
                .findFirst()
                .orElseThrow();
        return message("runs." + slope, Terms.of(heading));
    }
}
