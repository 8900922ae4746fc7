package dev.lamplighter.edit;

import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.grid.Rotation;
import dev.lamplighter.input.InputException;
import dev.lamplighter.repair.candidate.Placement;
import dev.lamplighter.world.Block;
import dev.lamplighter.world.Box;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Pos;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Blocks that have been copied. Entities are left out.
 *
 * @param size that of the box that they were in
 * @param blocks all but air, counted from that box's lowest corner
 */
public record CopiedBlocks(Pos size, Map<Pos, Block> blocks) {
    public static CopiedBlocks of(WorkingCopy draft, Box box) {
        Map<Pos, Block> blocks = new LinkedHashMap<>();
        draft.positionsIn(box).forEach(pos -> blocks.put(pos.minus(box.min()), draft.block(pos)));
        return new CopiedBlocks(box.size(), blocks);
    }

    /** The whole of a build, in the forms of today's game. */
    public static CopiedBlocks of(Build other) {
        return of(WorkingCopy.of(new ReferenceSimulation(other), Pos.ZERO), other.box());
    }

    /** Reads what {@link #encode} gave, and refuses anything else with an {@link InputException}. */
    public static CopiedBlocks decode(byte[] bytes) {
        Map<Pos, Block> blocks = new LinkedHashMap<>(Patch.decode(bytes).blocks());
        Pos size = blocks.keySet().stream().max(Comparator.naturalOrder()).orElse(Pos.ZERO);
        blocks.remove(size);
        return new CopiedBlocks(size, blocks);
    }

    /** As a patch, in which air just beyond the highest corner gives the size. */
    public byte[] encode() {
        Map<Pos, Block> marked = new LinkedHashMap<>(blocks);
        marked.put(size, Placement.AIR);
        return new Patch(marked, List.of(), List.of()).encode();
    }

    public CopiedBlocks turned(Rotation rotation) {
        if (rotation.equals(Rotation.NONE)) {
            return this;
        }
        return new CopiedBlocks(rotation.size(size), rotation.blocks(blocks, size));
    }
}
