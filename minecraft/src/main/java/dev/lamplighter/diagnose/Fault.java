package dev.lamplighter.diagnose;

import dev.lamplighter.text.Message;
import java.util.List;

/**
 * One cause, and all the blocks that show it.
 *
 * @param cells in the scene's grid; the first is where to look
 */
public record Fault(Rule rule, List<Integer> cells, Message message) {
    public Fault {
        cells = List.copyOf(cells);
    }

    public int cell() {
        return cells.get(0);
    }
}
