package dev.lamplighter.circuit.netlist;

import dev.lamplighter.block.Part;
import dev.lamplighter.text.Message;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.facts.Terms;

/** A netlist cannot give the game's exact result, though the reference engine may. */
public final class InexactException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Message reason;

    private InexactException(Message reason) {
        super(reason.toString(), null, false, false);
        this.reason = reason;
    }

    static InexactException at(String key, Part part, Pos pos) {
        return new InexactException(Messages.message(key, Terms.of(part.state().name()), pos));
    }

    static InexactException unsettled() {
        return new InexactException(Messages.message("unsettled"));
    }

    /** For a {@link NodeKind#GUARD} that has been disturbed. */
    public static InexactException tripped(NetlistNode guard, long tick) {
        return new InexactException(
                Messages.message("tripped", Terms.of(guard.part().state().name()), guard.pos(), tick));
    }

    /** For a block that is replaced once the run has begun. */
    public static InexactException replaced(Pos pos) {
        return new InexactException(Messages.message("replaced", pos));
    }

    /** For a mixed run that has done something for which its islands were too small. */
    public static InexactException outgrown(Pos pos) {
        return new InexactException(Messages.message("outgrown", pos));
    }

    /** For a test that acts on items or entities, or checks them. */
    public static InexactException items() {
        return new InexactException(Messages.message("test-of-items"));
    }

    public Message reason() {
        return reason;
    }
}
