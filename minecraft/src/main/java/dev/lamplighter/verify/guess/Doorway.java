package dev.lamplighter.verify.guess;

import dev.lamplighter.game.Simulation;
import dev.lamplighter.spec.Expectation;
import dev.lamplighter.spec.yaml.Location;
import dev.lamplighter.world.BlockPattern;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Box;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.facts.BlockFacts;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds a piston door's opening: the largest flat rectangle that a run has cleared or filled. */
final class Doorway {
    private static final List<List<Direction>> PLANES = List.of(
            List.of(Direction.EAST, Direction.UP),
            List.of(Direction.SOUTH, Direction.UP),
            List.of(Direction.EAST, Direction.SOUTH));

    private Doorway() {}

    /** The opening as it now is, among the positions where one block has taken the place of another. */
    static Optional<Expectation.Blocks> find(Build saved, Simulation now, Collection<Pos> replaced) {
        Stream<Expectation.Blocks> opened = rectangles(
                        saved, now, replaced, (before, after) -> isSolid(before) && after.isAir())
                .map(box -> expecting(box, Optional.of(BlockPattern.parse("air"))));
        Stream<Expectation.Blocks> shut = rectangles(
                        saved, now, replaced, (before, after) -> before.isAir() && isSolid(after))
                .map(box -> expecting(box, Optional.empty()));
        return Stream.concat(opened, shut)
                .filter(found -> found.box().volume() > 1)
                .max(Comparator.comparingLong(found -> found.box().volume()));
    }

    private static Stream<Box> rectangles(
            Build saved, Simulation now, Collection<Pos> replaced, BiPredicate<BlockState, BlockState> change) {
        Set<Pos> cells = replaced.stream()
                .filter(pos -> change.test(saved.get(pos), now.block(pos).state()))
                .collect(Collectors.toSet());
        return cells.stream()
                .sorted()
                .flatMap(corner -> PLANES.stream().map(plane -> largest(corner, plane.get(0), plane.get(1), cells)));
    }

    private static Box largest(Pos corner, Direction across, Direction up, Set<Pos> cells) {
        Box best = Box.between(corner, corner);
        int width = Integer.MAX_VALUE;
        for (Pos row = corner; cells.contains(row); row = row.step(up)) {
            int run = 1;
            while (run < width && cells.contains(row.step(across, run))) {
                run++;
            }
            width = run;
            Box box = Box.between(corner, row.step(across, width - 1));
            best = box.volume() > best.volume() ? box : best;
        }
        return best;
    }

    private static boolean isSolid(BlockState state) {
        return BlockFacts.of(state).isFullCube();
    }

    private static Expectation.Blocks expecting(Box box, Optional<BlockPattern> pattern) {
        return new Expectation.Blocks(Location.of("doorway"), box, pattern);
    }
}
