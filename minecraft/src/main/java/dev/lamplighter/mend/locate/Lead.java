package dev.lamplighter.mend.locate;

import dev.lamplighter.mend.move.Move;
import dev.lamplighter.world.Pos;
import java.util.List;
import java.util.function.Supplier;

/**
 * Some moves worth trying, which are made up only when their turn comes.
 *
 * @param score how promising: above 1 for a strong hint, and near 0 for a place that nothing points to
 * @param usual whether they undo a usual mistake, or else a rare one
 */
public record Lead(Pos pos, double score, boolean usual, Supplier<List<Move>> moves) {}
