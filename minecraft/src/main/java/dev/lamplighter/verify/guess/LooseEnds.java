package dev.lamplighter.verify.guess;

import dev.lamplighter.verify.Role;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.facts.BlockFacts;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;

/** Where the wiring of a module cut from a larger machine runs out into the air. */
final class LooseEnds {
    private final Build build;
    private final Map<Pos, Boolean> fed = new HashMap<>();

    LooseEnds(Build build) {
        this.build = build;
    }

    /** Ends of dust that nothing powers, and repeaters with nothing behind them. */
    List<Pos> inputs() {
        return find((pos, state) -> isDiode(state) ? isOpen(pos, back(state)) : isDustEnd(pos, state) && !isFed(pos));
    }

    /** Ends of dust that something powers, and repeaters with nothing in front of them. */
    List<Pos> outputs() {
        return find((pos, state) -> isDiode(state)
                ? isOpen(pos, back(state).opposite()) && !isOpen(pos, back(state))
                : isDustEnd(pos, state) && !isRead(pos) && isFed(pos));
    }

    private List<Pos> find(BiPredicate<Pos, BlockState> test) {
        List<Pos> found = new ArrayList<>();
        build.forEach((x, y, z, state) -> {
            if ((isDust(state) || isDiode(state)) && test.test(new Pos(x, y, z), state)) {
                found.add(new Pos(x, y, z));
            }
        });
        return found;
    }

    /** Dust that points into the air, and is not there for the sake of a torch or repeater on the block beneath. */
    private boolean isDustEnd(Pos pos, BlockState dust) {
        Pos floor = pos.step(Direction.DOWN);
        return Direction.HORIZONTAL.stream()
                        .anyMatch(side -> !dust.get(side.toString()).equals("none")
                                && isOpen(pos, side)
                                && !isDust(build.get(floor.step(side))))
                && !isRead(floor);
    }

    private boolean isRead(Pos pos) {
        return Direction.HORIZONTAL.stream().anyMatch(side -> readsFrom(build.get(pos.step(side)), side));
    }

    private static boolean readsFrom(BlockState state, Direction side) {
        return isDiode(state)
                ? back(state) == side.opposite()
                : state.name().equals("redstone_wall_torch") && back(state) == side;
    }

    private boolean isOpen(Pos pos, Direction side) {
        return build.get(pos.step(side)).isAir();
    }

    private boolean isFed(Pos end) {
        Boolean known = fed.get(end);
        if (known != null) {
            return known;
        }
        Set<Pos> net = net(end);
        boolean result = net.stream().anyMatch(dust -> Direction.ALL.stream().anyMatch(side -> feeds(dust, side)));
        net.forEach(dust -> fed.put(dust, result));
        return result;
    }

    private Set<Pos> net(Pos start) {
        Set<Pos> net = new HashSet<>(Set.of(start));
        Deque<Pos> open = new ArrayDeque<>(net);
        for (Pos dust = open.poll(); dust != null; dust = open.poll()) {
            for (Direction side : Direction.HORIZONTAL) {
                Pos next = dust.step(side);
                if (!build.get(dust).get(side.toString()).equals("none")) {
                    for (Pos near : List.of(next, next.step(Direction.UP), next.step(Direction.DOWN))) {
                        if (isDust(build.get(near)) && net.add(near)) {
                            open.add(near);
                        }
                    }
                }
            }
        }
        return net;
    }

    private boolean feeds(Pos dust, Direction side) {
        Pos beside = dust.step(side);
        BlockState state = build.get(beside);
        if (isSource(state, side) || isTorch(state) || state.name().equals("redstone_block")) {
            return true;
        }
        return BlockFacts.of(state).conducts()
                && (isTorch(build.get(beside.step(Direction.DOWN)))
                        || Direction.ALL.stream().anyMatch(way -> isSource(build.get(beside.step(way)), way)));
    }

    /** Whether a block gives power to the one from which it lies on this side. */
    private static boolean isSource(BlockState state, Direction side) {
        return Role.isLever(state)
                || Role.isButton(state)
                || ((isDiode(state) || state.name().equals("observer")) && back(state) == side);
    }

    private static Direction back(BlockState state) {
        return Direction.parse(state.get("facing"));
    }

    private static boolean isDust(BlockState state) {
        return state.name().equals("redstone_wire");
    }

    private static boolean isDiode(BlockState state) {
        return state.name().equals("repeater") || state.name().equals("comparator");
    }

    private static boolean isTorch(BlockState state) {
        return state.name().equals("redstone_torch") || state.name().equals("redstone_wall_torch");
    }
}
