package dev.lamplighter.verify.guess.storage;

import dev.lamplighter.world.Box;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.Region;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * One of the machines that a file holds side by side.
 *
 * @param region the name of the file's region that holds it and no other
 * @param containers those of {@link ItemPaths#all} that are in it
 */
record Variant(Optional<String> region, Box box, List<Pos> containers) {
    private static final Box AROUND = new Box(new Pos(-1, -1, -1), new Pos(3, 3, 3));

    /** Each group of touching blocks that has a hopper or the like. Regions that pass no items to each other count apart. */
    static List<Variant> allIn(Build build, ItemPaths paths) {
        List<Region> regions = separateRegions(build, paths);
        Set<Pos> seen = new HashSet<>();
        List<Variant> variants = new ArrayList<>();
        for (Pos start : paths.all()) {
            if (paths.isMover(start) && seen.add(start)) {
                Optional<Region> region = regionOf(start, regions);
                List<Pos> group = touching(
                        start,
                        seen,
                        pos -> (!build.get(pos).isAir() || paths.isBoxPlace(pos))
                                && regionOf(pos, regions).equals(region));
                variants.add(new Variant(
                        region.map(Region::name),
                        group.stream()
                                .map(pos -> Box.between(pos, pos))
                                .reduce(Box::union)
                                .orElseThrow(),
                        group.stream().filter(paths.all()::contains).sorted().toList()));
            }
        }
        Map<Optional<String>, Long> sharing =
                variants.stream().collect(Collectors.groupingBy(Variant::region, Collectors.counting()));
        return variants.stream()
                .map(one -> sharing.getOrDefault(one.region, 0L) == 1
                        ? one
                        : new Variant(Optional.empty(), one.box, one.containers))
                .sorted(Comparator.comparing(one -> one.box.min()))
                .toList();
    }

    private static List<Pos> touching(Pos start, Set<Pos> seen, Predicate<Pos> belongs) {
        List<Pos> group = new ArrayList<>(List.of(start));
        for (int i = 0; i < group.size(); i++) {
            for (int cell = 0; cell < AROUND.volume(); cell++) {
                Pos beside = group.get(i).plus(AROUND.min()).plus(new Pos(cell % 3, cell / 3 % 3, cell / 9));
                if (!seen.contains(beside) && belongs.test(beside)) {
                    seen.add(beside);
                    group.add(beside);
                }
            }
        }
        return group;
    }

    /** The regions that overlap no other, and that no route enters or leaves. */
    private static List<Region> separateRegions(Build build, ItemPaths paths) {
        return build.regions().stream()
                .filter(region -> build.regions().stream()
                                .filter(other -> other.box().intersects(region.box()))
                                .count()
                        == 1)
                .filter(region -> paths.all().stream()
                        .allMatch(from -> paths.after(from).stream()
                                .allMatch(to -> region.box().contains(from)
                                        == region.box().contains(to))))
                .toList();
    }

    private static Optional<Region> regionOf(Pos pos, List<Region> regions) {
        return regions.stream().filter(region -> region.box().contains(pos)).findFirst();
    }
}
