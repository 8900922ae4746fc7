package dev.lamplighter.verify.guess.storage;

import dev.lamplighter.block.container.ItemStack;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.facts.BlockFacts;
import dev.lamplighter.world.facts.Ids;
import dev.lamplighter.world.facts.ItemFacts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Containers at which items seem to go into a machine, or to come out.
 *
 * @param item what to feed it with, as a spec writes it; empty for an output
 */
record ItemPort(Role role, String item, List<Pos> positions) {
    /** It stacks to 64, and a crafter makes blocks of it. */
    private static final String USUAL_ITEM = "iron_ingot";

    private static final int HOPPER_SLOTS = 5;

    /** How far below a box or a dropper's mouth a hopper is taken to be catching what falls. */
    private static final int CATCHING_DEPTH = 3;

    /** What it is for. */
    enum Role {
        ITEMS_IN("input", "where items go in"),
        FULL_BOXES_IN("full_boxes", "where boxes to unload go in"),
        EMPTY_BOXES_IN("empty_boxes", "where empty boxes go in"),
        OUT("output", "where items come out");

        final String portName;
        final String description;

        Role(String portName, String description) {
            this.portName = portName;
            this.description = description;
        }
    }

    /** The ends of a machine's paths. Inputs that take the same item are one port, and so are all the outputs. */
    static List<ItemPort> allIn(Variant variant, ItemPaths paths) {
        Map<ItemPort, List<Pos>> grouped = new LinkedHashMap<>();
        for (Pos pos : variant.containers()) {
            guess(pos, paths)
                    .ifPresent(port -> grouped.computeIfAbsent(port, first -> new ArrayList<>())
                            .add(pos));
        }
        // A line of spare boxes runs on to the next machine, and draining its end would starve this one.
        Set<Pos> spareLine = reachedFrom(Role.EMPTY_BOXES_IN, grouped, paths);
        spareLine.removeAll(reachedFrom(Role.ITEMS_IN, grouped, paths));
        spareLine.removeAll(reachedFrom(Role.FULL_BOXES_IN, grouped, paths));
        grouped.forEach(
                (port, positions) -> positions.removeIf(pos -> port.role == Role.OUT && spareLine.contains(pos)));
        List<Pos> unloaded = reachedFrom(Role.FULL_BOXES_IN, grouped, paths).stream()
                .filter(pos -> paths.isBoxPlace(pos) && paths.after(pos).isEmpty())
                .toList();
        grouped.forEach((port, positions) -> positions.removeIf(
                pos -> port.role == Role.ITEMS_IN && (isBelowAny(pos, unloaded) || isLineFromNextMachine(pos, paths))));
        return grouped.entrySet().stream()
                .filter(group -> !group.getValue().isEmpty())
                .map(group -> new ItemPort(group.getKey().role, group.getKey().item, group.getValue()))
                .sorted(Comparator.comparing(ItemPort::role))
                .toList();
    }

    /** What a box with no hopper under it held goes down by minecart or loose, to the containers below. */
    private static boolean isBelowAny(Pos pos, List<Pos> boxes) {
        return boxes.stream().anyMatch(box -> pos.y() < box.y());
    }

    /** Whether a covered hopper only starts the line that a dropper or a crafter delivers into. */
    private static boolean isLineFromNextMachine(Pos pos, ItemPaths paths) {
        List<Pos> line = paths.downstream(pos);
        return paths.is(pos.step(Direction.UP), "composter")
                && line.stream().allMatch(one -> paths.is(one, "hopper"))
                && line.stream()
                        .flatMap(one -> paths.before(one).stream())
                        .anyMatch(from -> paths.is(from, "dropper") || paths.is(from, "crafter"));
    }

    private static Set<Pos> reachedFrom(Role role, Map<ItemPort, List<Pos>> grouped, ItemPaths paths) {
        return grouped.entrySet().stream()
                .filter(group -> group.getKey().role == role)
                .flatMap(group -> group.getValue().stream())
                .flatMap(pos -> paths.downstream(pos).stream())
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static Optional<ItemPort> guess(Pos pos, ItemPaths paths) {
        if (paths.isBoxPlace(pos) || isCartSupply(pos, paths)) {
            return Optional.empty();
        }
        boolean catches = paths.is(pos, "hopper") && catches(pos, paths);
        if (paths.after(pos).isEmpty()) {
            boolean end = (catches || !paths.before(pos).isEmpty()) && (paths.is(pos, "hopper") || !paths.isMover(pos));
            return end ? Optional.of(new ItemPort(Role.OUT, "", List.of())) : Optional.empty();
        }
        return paths.before(pos).isEmpty() && !catches && !isLatch(pos, paths)
                ? Optional.of(input(pos, paths))
                : Optional.empty();
    }

    private static boolean isCartSupply(Pos pos, ItemPaths paths) {
        return paths.downstream(pos).stream().anyMatch(one -> paths.is(one, "dispenser") && paths.holdsCarts(one));
    }

    private static ItemPort input(Pos pos, ItemPaths paths) {
        List<Pos> reached = paths.downstream(pos);
        Optional<String> wanted =
                reached.stream().flatMap(one -> wantedAt(one, paths).stream()).findFirst();
        Optional<Pos> firstBox = reached.stream().filter(paths::isBoxPlace).findFirst();
        Set<Pos> fillers = firstBox.map(paths::before).orElse(Set.of());
        if (!fillers.isEmpty()
                && fillers.stream().filter(reached::contains).allMatch(one -> paths.is(one, "dispenser"))) {
            return fillers.stream().allMatch(one -> paths.is(one, "dispenser"))
                    ? new ItemPort(Role.FULL_BOXES_IN, "boxes of " + USUAL_ITEM, List.of())
                    : new ItemPort(Role.EMPTY_BOXES_IN, "boxes", List.of());
        }
        return new ItemPort(Role.ITEMS_IN, wanted.orElse(USUAL_ITEM), List.of());
    }

    /** The item that a filter is set to, or that a crafter was saved with. */
    private static Optional<String> wantedAt(Pos pos, ItemPaths paths) {
        List<ItemStack> held = paths.contents(pos);
        boolean chooses = paths.is(pos, "crafter") || (paths.is(pos, "hopper") && held.size() == HOPPER_SLOTS);
        return held.stream()
                .limit(chooses ? 1 : 0)
                .filter(stack -> stack.limit() > 1
                        && ItemFacts.isKnown(stack.id())
                        && stack.isSameItem(ItemStack.of(stack.id(), 1)))
                .map(stack -> Ids.shortened(stack.id()))
                .findFirst();
    }

    /** Droppers that nothing fills, and that hold items already, are passing those to and fro as part of a circuit. */
    private static boolean isLatch(Pos pos, ItemPaths paths) {
        return paths.is(pos, "dropper")
                && paths.downstream(pos).stream().noneMatch(paths::isBoxPlace)
                && !paths.contents(pos).isEmpty();
    }

    /** Whether a hopper is under a minecart, or open to a box that breaks or an item that is thrown, not by its own doing. */
    private static boolean catches(Pos hopper, ItemPaths paths) {
        if (paths.isUnderCart(hopper)) {
            return true;
        }
        if (BlockFacts.of(paths.state(hopper.step(Direction.UP))).isFullCube()) {
            return false;
        }
        for (Pos source : paths.scatterers()) {
            Pos offset = (paths.isBoxPlace(source) ? source : paths.front(source)).minus(hopper);
            int aside = Math.abs(offset.x()) + Math.abs(offset.z());
            if (offset.y() >= 1
                    && (offset.y() <= CATCHING_DEPTH
                            ? aside <= 1
                            : aside == 0 && isUnderShaft(hopper, offset.y(), paths))
                    && !paths.downstream(hopper).contains(source)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isUnderShaft(Pos hopper, int height, ItemPaths paths) {
        return IntStream.range(1, height)
                .noneMatch(up -> BlockFacts.of(paths.state(hopper.plus(new Pos(0, up, 0))))
                        .isFullCube());
    }
}
