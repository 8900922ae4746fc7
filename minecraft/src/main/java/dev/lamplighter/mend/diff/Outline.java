package dev.lamplighter.mend.diff;

import dev.lamplighter.mend.move.Essence;
import dev.lamplighter.rules.Consumers;
import dev.lamplighter.rules.Grid;
import dev.lamplighter.rules.Part;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Pos;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** A build as the essences of its blocks. What is nothing to a circuit is left out. */
final class Outline {
    final Build build;
    final Grid grid;

    /** In the grid's order. */
    final Map<Pos, Essence> essences = new LinkedHashMap<>();

    private final boolean pistons;

    Outline(Build build, Grid grid, boolean pistons) {
        this.build = build;
        this.grid = grid;
        this.pistons = pistons;
        Map<Essence, Essence> shared = new HashMap<>();
        grid.forEach(cell -> {
            Essence essence = Essence.at(grid, cell, pistons);
            if (!essence.equals(Essence.NOTHING)) {
                essences.put(grid.pos(cell), shared.computeIfAbsent(essence, same -> same));
            }
        });
    }

    Essence at(Pos pos) {
        return essences.getOrDefault(pos, Essence.NOTHING);
    }

    /** Whether a position touches redstone, so that a building block there could carry, cut or hold something. */
    boolean isInPlay(Pos pos) {
        int cell = grid.cell(pos);
        if (pistons || isRedstone(grid.at(cell))) {
            return true;
        }
        return Direction.ALL.stream().anyMatch(side -> isRedstone(grid.at(cell, side)));
    }

    private static boolean isRedstone(Part part) {
        return part.isSource() || part.isReadable() || Consumers.takesPower(part.kind());
    }
}
