package dev.lamplighter.diagnose;

import static dev.lamplighter.diagnose.Messages.message;

import dev.lamplighter.block.BlockView;
import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.signal.Dust;
import dev.lamplighter.block.signal.RedstoneComparator;
import dev.lamplighter.block.signal.Repeater;
import dev.lamplighter.text.Message;

/** How a block's state differs from what its inputs call for. */
public enum Disagreement {
    NONE,
    /** Dust or a comparator at the wrong strength. */
    STRENGTH,
    /** A comparator that is powered, with an output of 0. */
    LOST_OUTPUT,
    /** A repeater's {@code locked}. */
    LOCK,
    /** On for off, or off for on. */
    SWITCH;

    public static Disagreement at(BlockView view, int cell) {
        Part part = view.at(cell);
        if (part.is(Kind.COMPARATOR)) {
            return ofComparator(part, RedstoneComparator.target(view, cell));
        }
        if (part.is(Kind.REPEATER) && Repeater.isLocked(view, cell) != part.isLocked()) {
            return LOCK;
        }
        if (part.is(Kind.DUST)) {
            return view.isStale(cell) ? STRENGTH : NONE;
        }
        boolean showsPower = part.takesPower() && part.state().has(part.family().onProperty());
        return showsPower && view.isStale(cell) ? SWITCH : NONE;
    }

    private static Disagreement ofComparator(Part part, int due) {
        if (part.isOn() && part.stored() == 0) {
            return LOST_OUTPUT;
        }
        return part.output() == due ? NONE : STRENGTH;
    }

    /** Such as "is lit, but gets no power", to follow the block's name. */
    public Message describe(BlockView view, int cell) {
        Part part = view.at(cell);
        Message state = Messages.state(part);
        return switch (this) {
            case NONE -> state;
            case STRENGTH ->
                message(
                        "but.strength",
                        state,
                        part.kind().isDiode() ? RedstoneComparator.target(view, cell) : Dust.strength(view, cell));
            case LOST_OUTPUT -> message("but.lost");
            case LOCK -> message(part.isLocked() ? "but.locked" : "but.unlocked");
            case SWITCH ->
                message(
                        (part.is(Kind.TORCH) ? "but.support." : "but.")
                                + (view.isPowered(cell) ? "powered" : "unpowered"),
                        state);
        };
    }
}
