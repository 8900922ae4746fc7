package dev.lamplighter.rules;

import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.facts.BlockType.Push;

/** What pistons can move, and what sticks to what. {@link PushPlan} applies this to a whole structure. */
public final class Pistons {
    private Pistons() {}

    /** For a piston, its head, or either in motion. */
    public static boolean isSticky(Part part) {
        BlockState state = part.state();
        return part.is(Kind.PISTON)
                ? state.name().equals("sticky_piston")
                : state.get("type").equals("sticky");
    }

    /** Whether a block is the extended piston that a head belongs to. */
    public static boolean isBaseOf(Part base, Part head) {
        return base.is(Kind.PISTON)
                && base.isOn()
                && base.facing() == head.facing()
                && isSticky(base) == isSticky(head);
    }

    static boolean holdsHead(Part base, Part head) {
        return isBaseOf(base, head) || (base.is(Kind.MOVING_PISTON) && base.facing() == head.facing());
    }

    /** Whether a push breaks it. */
    public static boolean breaks(Part part) {
        return part.type().push() == Push.DESTROY;
    }

    /**
     * Whether a block moves.
     *
     * @param pushed true if something runs into it, false if it is pulled or dragged along
     */
    public static boolean moves(Part part, boolean pushed) {
        if (part.is(Kind.PISTON)) {
            return !part.isOn();
        }
        return switch (part.type().push()) {
            case NORMAL -> part.type().blockEntity().isEmpty();
            case PUSH_ONLY -> pushed;
            case BLOCK, DESTROY -> false;
        };
    }

    /** Slime and honey. */
    public static boolean isGlue(Part part) {
        String name = part.state().name();
        return name.equals("slime_block") || name.equals("honey_block");
    }

    /** Slime and honey stick to everything but each other. */
    static boolean stick(Part a, Part b) {
        return (isGlue(a) && isGlue(b)) ? a.isSameBlock(b) : isGlue(a) || isGlue(b);
    }
}
