package dev.lamplighter.edit;

import dev.lamplighter.block.container.Contents;
import dev.lamplighter.block.container.ItemStack;
import dev.lamplighter.grid.Rotation;
import dev.lamplighter.world.Block;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Box;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.facts.BlockType;
import java.util.List;
import java.util.Map;

/**
 * One thing that a user does to a build. It is a rule and not a list of blocks, because it is made twice: in the build
 * as saved, and in the build as it runs, where levers and signals may stand otherwise.
 */
@FunctionalInterface
public interface BlockEdit {
    /**
     * Sets the edit's own blocks.
     *
     * @throws InputException if it cannot be made
     */
    void makeIn(WorkingCopy draft);

    /** Sets blocks just as they are given, air included. */
    static BlockEdit setting(Map<Pos, Block> blocks) {
        return draft -> blocks.forEach(draft::set);
    }

    static BlockEdit removing(List<Pos> positions) {
        return draft -> positions.forEach(draft::remove);
    }

    /** Gives a block the next of the directions that it can have where it stands. */
    static BlockEdit turning(Pos pos) {
        return draft ->
                draft.setState(pos, PartDirection.next(draft, pos, draft.at(pos).state()));
    }

    /** Sets one of a block's {@link Settings}. */
    static BlockEdit adjusting(Pos pos, String property, String value) {
        return draft -> {
            BlockState state = draft.at(pos).state();
            if (!Settings.of(state).getOrDefault(property, List.of()).contains(value)) {
                throw Messages.refusal("no-setting", state.name(), property, value);
            }
            draft.setState(pos, state.with(property, value));
        };
    }

    /** Does what a right click does to a repeater, a comparator or a note block: gives it its next setting. */
    static BlockEdit clicking(Pos pos) {
        return draft -> {
            BlockState state = draft.at(pos).state();
            Settings.of(state).entrySet().stream().findFirst().ifPresent(setting -> {
                List<String> values = setting.getValue();
                int next = (values.indexOf(state.get(setting.getKey())) + 1) % values.size();
                draft.setState(pos, state.with(setting.getKey(), values.get(next)));
            });
        };
    }

    /** Sets one slot of a container, where there is one with that slot. */
    static BlockEdit stocking(Pos pos, int slot, ItemStack stack) {
        return draft -> {
            BlockType type = draft.at(pos).type();
            Block block = draft.block(pos);
            if (slot >= 0 && slot < type.slots()) {
                Contents contents = Contents.of(type, block.data()).with(slot, stack);
                draft.set(pos, new Block(block.state(), contents.data(type)));
            }
        };
    }

    static BlockEdit clearing(Box box) {
        return draft -> draft.positionsIn(box).forEach(draft::remove);
    }

    /** Sets all copied blocks but air, with their lowest corner at a position. */
    static BlockEdit pasting(CopiedBlocks copied, Pos corner) {
        return draft -> copied.blocks().forEach((pos, block) -> draft.set(pos.plus(corner), block));
    }

    /** Lifts the blocks of a box, turns them, and puts them down with the box's lowest corner at a position. */
    static BlockEdit moving(Box box, Rotation rotation, Pos corner) {
        return draft -> {
            CopiedBlocks copied = CopiedBlocks.of(draft, box).turned(rotation);
            clearing(box).makeIn(draft);
            pasting(copied, corner).makeIn(draft);
        };
    }

    /** Adds copies of a box, each one step further on than the last. */
    static BlockEdit stacking(Box box, Pos step, int copies) {
        return draft -> {
            CopiedBlocks copied = CopiedBlocks.of(draft, box);
            WorkingCopy.requireModerate(
                    (long) copies * Math.max(1, copied.blocks().size()));
            Pos corner = box.min();
            for (int copy = 0; copy < copies; copy++) {
                corner = corner.plus(step);
                pasting(copied, corner).makeIn(draft);
            }
        };
    }
}
