package dev.lamplighter.edit;

import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.signal.Dust;
import dev.lamplighter.block.signal.DustShape;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.input.InputException;
import dev.lamplighter.world.Block;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Box;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Nbt;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.facts.BlockItems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A private copy of a build's blocks, in which one edit is worked out. No block reacts here. */
public final class WorkingCopy {
    /** The most blocks that one edit may set, or that may be copied at once. */
    static final int MOST_BLOCKS = 200_000;

    private static final int MOST_ACROSS = 30_000_000;
    private static final int MOST_UP = 4096;
    private static final Block AIR = new Block(BlockState.AIR, Nbt.empty());
    private static final BlockState SUPPORT = BlockState.of("smooth_stone");

    private final Grid grid;
    private final Pos corner;
    /** What stood at each position that has been set, in the order in which they were. */
    private final Map<Pos, Block> replaced = new LinkedHashMap<>();

    private WorkingCopy(Grid grid, Pos corner) {
        this.grid = grid;
        this.corner = corner;
    }

    /** Copies a simulation's blocks. Messages call its {@code 0 0 0} {@code corner}. */
    public static WorkingCopy of(ReferenceSimulation world, Pos corner) {
        return new WorkingCopy(world.copyOfGrid(), corner);
    }

    /**
     * Makes an edit, and whatever must go with it. Returns the blocks that are then different.
     *
     * @throws InputException if the edit cannot be made
     */
    public Map<Pos, Block> make(BlockEdit edit) {
        edit.makeIn(this);
        List.copyOf(replaced.keySet()).forEach(this::keepPairWhole);
        List.copyOf(replaced.keySet()).forEach(this::support);
        List.copyOf(replaced.keySet()).forEach(this::removeWhatHungOn);
        replaced.keySet().forEach(this::joinDust);
        replaced.entrySet().removeIf(old -> old.getValue().equals(block(old.getKey())));
        Map<Pos, Block> changes = new LinkedHashMap<>();
        replaced.keySet().forEach(pos -> changes.put(pos, block(pos)));
        return changes;
    }

    /** Whether the edit put the same kinds of block in the place of the same kinds as it did in another draft. */
    public boolean hasSameOutcomeAs(WorkingCopy other) {
        return exchanges().equals(other.exchanges());
    }

    static void requireModerate(long blocks) {
        if (blocks > MOST_BLOCKS) {
            throw Messages.refusal("too-many", MOST_BLOCKS);
        }
    }

    Part at(Pos pos) {
        return grid.at(grid.cell(pos));
    }

    public Block block(Pos pos) {
        return grid.block(grid.cell(pos));
    }

    Part partOf(BlockState state) {
        return grid.parts().of(state);
    }

    /** Whether a block can be put here without removing anything but water, grass or the like. */
    boolean isFree(Pos pos) {
        return at(pos).is(Kind.AIR) || at(pos).isReplaceable();
    }

    /** Whether a block would stay at a position as things are. */
    boolean holds(Pos pos, BlockState state) {
        return grid.canHold(cellFor(pos), partOf(state));
    }

    /** Whether a block would stay at a position, once any support that it lacks has been added. */
    boolean canSupport(Pos pos, BlockState state) {
        Direction side = partOf(state).support();
        return side == null || holds(pos, state) || isFree(pos.step(side));
    }

    /** The positions in a box that are not air. */
    List<Pos> positionsIn(Box box) {
        List<Pos> found = new ArrayList<>();
        grid.forEach(cell -> {
            if (box.contains(grid.pos(cell))) {
                found.add(grid.pos(cell));
                requireModerate(found.size());
            }
        });
        return found;
    }

    void set(Pos pos, Block block) {
        int cell = cellFor(pos);
        replaced.putIfAbsent(pos, grid.block(cell));
        requireModerate(replaced.size());
        grid.set(cell, block);
    }

    /** Any block entity stays. */
    void setState(Pos pos, BlockState state) {
        set(pos, new Block(state, block(pos).data()));
    }

    void remove(Pos pos) {
        if (!at(pos).is(Kind.AIR)) {
            set(pos, AIR);
        }
    }

    private int cellFor(Pos pos) {
        if (Math.max(Math.abs((long) pos.x()), Math.abs((long) pos.z())) > MOST_ACROSS
                || Math.abs((long) pos.y()) > MOST_UP) {
            throw Messages.refusal("outside", pos.plus(corner), MOST_ACROSS, MOST_UP);
        }
        return grid.cellOrNew(pos);
    }

    /** A door, a bed or an extended piston comes and goes with its other half. */
    private void keepPairWhole(Pos pos) {
        BlockPair.of(Objects.requireNonNull(replaced.get(pos)).state())
                .filter(old -> old.isAt(this, pos) && !BlockPair.isWhole(this, pos.step(old.side())))
                .filter(old -> !replaced.containsKey(pos.step(old.side())))
                .ifPresent(old -> remove(pos.step(old.side())));
        if (BlockPair.isWhole(this, pos)) {
            return;
        }
        Part half = at(pos);
        BlockPair pair = BlockPair.of(half.state()).orElseThrow();
        if (half.is(Kind.PISTON_HEAD)) {
            remove(pos);
        } else if (half.is(Kind.PISTON)) {
            setState(pos, half.withOn(false).state());
        } else if (isFree(pos.step(pair.side())) || at(pos.step(pair.side())).isSameBlock(half)) {
            set(pos.step(pair.side()), new Block(pair.other(), Nbt.empty()));
        } else {
            throw inTheWay("no-room", pos, pos.step(pair.side()));
        }
    }

    private void support(Pos pos) {
        Part part = at(pos);
        Direction side = part.is(Kind.FALLING) ? Direction.DOWN : part.support();
        if (side == null || (part.is(Kind.FALLING) ? !isFree(pos.step(side)) : holds(pos, part.state()))) {
            return;
        }
        if (isFree(pos.step(side))) {
            set(pos.step(side), new Block(SUPPORT, Nbt.empty()));
        }
        if (!holds(pos, part.state())) {
            throw inTheWay("no-support", pos, pos.step(side));
        }
    }

    /** The game would drop these as items, which would then lie about in the build. */
    private void removeWhatHungOn(Pos holder) {
        for (Direction side : Direction.ALL) {
            Pos pos = holder.step(side);
            if (at(pos).support() == side.opposite() && !holds(pos, at(pos).state())) {
                remove(pos);
                keepPairWhole(pos);
                removeWhatHungOn(pos);
            }
        }
    }

    /** It would take this shape on being placed. It is given it here so that a preview shows the wire. */
    private void joinDust(Pos pos) {
        Part part = at(pos);
        if (part.is(Kind.DUST) && part.dustShape() == DustShape.CROSS) {
            grid.set(grid.cell(pos), part.withDustShape(Dust.shape(grid, grid.cell(pos), DustShape.CROSS)));
        }
    }

    private InputException inTheWay(String key, Pos pos, Pos other) {
        return Messages.refusal(
                key,
                Palette.nameOf(at(pos).state()),
                pos.plus(corner),
                Palette.nameOf(at(other).state()),
                other.plus(corner));
    }

    private Map<Pos, List<String>> exchanges() {
        Map<Pos, List<String>> exchanges = new HashMap<>();
        replaced.forEach(
                (pos, old) -> exchanges.put(pos, List.of(lastingName(old.state()), lastingName(at(pos).state()))));
        exchanges.values().removeIf(names -> names.get(0).equals(names.get(1)));
        return exchanges;
    }

    /** A block that comes by itself, as a piston's head or flowing water does, counts as air. */
    private static String lastingName(BlockState state) {
        return state.isAir() || BlockItems.placedWith(state).isEmpty() ? "" : state.name();
    }
}
