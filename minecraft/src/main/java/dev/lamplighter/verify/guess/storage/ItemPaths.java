package dev.lamplighter.verify.guess.storage;

import dev.lamplighter.block.container.Chest;
import dev.lamplighter.block.container.ItemStack;
import dev.lamplighter.game.items.ItemKind;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.facts.BlockFacts;
import dev.lamplighter.world.facts.BlockType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/** The ways in which items can pass from block to block in a build as saved. Thrown items are not followed. */
final class ItemPaths {
    private static final double CART_WIDTH = 0.98;
    private static final double CART_HEIGHT = 0.7;

    private final Build build;
    private final Grid grid;

    /** Containers, and the cells in which dispensers place boxes. A double chest is there by its first half. */
    private final SortedMap<Pos, Set<Pos>> next = new TreeMap<>();

    private final Map<Pos, Set<Pos>> previous = new HashMap<>();
    private final Set<Pos> boxPlaces = new HashSet<>();
    private final List<Pos> scatterers;

    ItemPaths(Build build) {
        this.build = build;
        this.grid = Grid.of(build);
        build.forEach((x, y, z, state) -> {
            Pos pos = new Pos(x, y, z);
            if (BlockType.of(state.id()).slots() > 1) {
                next.put(mainHalf(pos), new TreeSet<>());
            }
            if (is(pos, "dispenser") && placesBoxes(pos)) {
                boxPlaces.add(front(pos));
            }
        });
        boxPlaces.forEach(place -> next.put(place, new TreeSet<>()));
        for (Pos pos : next.keySet()) {
            if (isMover(pos) && (!is(pos, "dispenser") || placesBoxes(pos))) {
                link(pos, mainHalf(front(pos)));
            }
            if (is(pos, "hopper")) {
                link(mainHalf(pos.step(Direction.UP)), pos);
            }
        }
        scatterers = next.keySet().stream()
                .filter(pos -> isBoxPlace(pos) || isThrower(pos))
                .toList();
    }

    /** Where loose items come from: the places of boxes, and the blocks that throw. */
    List<Pos> scatterers() {
        return scatterers;
    }

    /** Whether a block is given items, and throws them out of its front. */
    boolean isThrower(Pos pos) {
        return isMover(pos)
                && !is(pos, "hopper")
                && after(pos).isEmpty()
                && !before(pos).isEmpty()
                && !holdsCarts(pos);
    }

    /** Whether a container was saved with minecarts and nothing else, as a machine's own stock of them is. */
    boolean holdsCarts(Pos pos) {
        return !contents(pos).isEmpty()
                && contents(pos).stream().allMatch(stack -> stack.id().endsWith("minecart"));
    }

    /** Whether a chest or hopper minecart reaches into the cell above a hopper, which can then take from it. */
    boolean isUnderCart(Pos hopper) {
        return build.entities().stream()
                .filter(entity -> entity.id().matches(".*(chest|hopper)_minecart"))
                .anyMatch(cart -> Math.abs(cart.x() - hopper.x() - 0.5) < 0.5 + CART_WIDTH / 2
                        && Math.abs(cart.z() - hopper.z() - 0.5) < 0.5 + CART_WIDTH / 2
                        && cart.y() + CART_HEIGHT > hopper.y() + 1
                        && cart.y() < hopper.y() + 2);
    }

    private boolean placesBoxes(Pos dispenser) {
        BlockState ahead = build.get(front(dispenser));
        // A block over the unloading hopper is one that a piston takes away to make room for the box.
        boolean makesRoom = is(front(dispenser).step(Direction.DOWN), "hopper")
                && BlockFacts.of(ahead).isFullCube()
                && BlockType.of(ahead.id()).slots() == 0;
        return (makesRoom
                        || ahead.isAir()
                        || ItemKind.isBox(ahead.name())
                        || ahead.name().matches("water|lava|piston_head"))
                && contents(dispenser).stream().allMatch(stack -> ItemKind.isBox(stack.id()));
    }

    private void link(Pos from, Pos to) {
        if (next.containsKey(from) && next.containsKey(to)) {
            after(from).add(to);
            previous.computeIfAbsent(to, first -> new TreeSet<>()).add(from);
        }
    }

    Set<Pos> all() {
        return next.keySet();
    }

    Set<Pos> after(Pos pos) {
        return Objects.requireNonNull(next.get(pos));
    }

    Set<Pos> before(Pos pos) {
        return previous.getOrDefault(pos, Set.of());
    }

    /** A container and all that its items can reach, the nearest first, going no further than a box. */
    List<Pos> downstream(Pos start) {
        List<Pos> found = new ArrayList<>(List.of(start));
        Set<Pos> seen = new HashSet<>(found);
        for (int i = 0; i < found.size(); i++) {
            if (!isBoxPlace(found.get(i))) {
                after(found.get(i)).stream().filter(seen::add).forEach(found::add);
            }
        }
        return found;
    }

    boolean isBoxPlace(Pos pos) {
        return boxPlaces.contains(pos);
    }

    /** Whether the block moves items itself. */
    boolean isMover(Pos pos) {
        return is(pos, "hopper") || is(pos, "dropper") || is(pos, "dispenser") || is(pos, "crafter");
    }

    boolean is(Pos pos, String block) {
        return build.get(pos).name().equals(block);
    }

    BlockState state(Pos pos) {
        return build.get(pos);
    }

    List<ItemStack> contents(Pos pos) {
        return grid.contents(grid.cell(pos)).items();
    }

    /** The cell that a mover gives its items to. */
    Pos front(Pos mover) {
        return front(build, mover);
    }

    static Pos front(Build build, Pos mover) {
        Map<String, String> properties = build.get(mover).properties();
        String way = properties.getOrDefault("facing", properties.getOrDefault("orientation", "down"));
        return mover.step(Direction.valueOf(way.replaceFirst("_.*", "").toUpperCase(Locale.ROOT)));
    }

    private Pos mainHalf(Pos pos) {
        int cell = grid.cell(pos);
        int first = Chest.first(grid, cell);
        return first == cell ? pos : grid.pos(first);
    }
}
