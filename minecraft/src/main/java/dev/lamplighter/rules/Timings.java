package dev.lamplighter.rules;

import dev.lamplighter.world.facts.BlockType.Tag;

/** The game's fixed times, in game ticks. The delay of a diode, torch or observer is its {@link Part#delay}. */
public final class Timings {
    /** A torch that turns off {@link #BURNOUT_LIMIT} times within this long burns out. */
    public static final int BURNOUT_WINDOW = 60;

    public static final int BURNOUT_LIMIT = 8;
    public static final int BURNT_OUT_FOR = 160;

    /** How long a lamp stays lit without power. */
    public static final int AFTERGLOW = 4;

    /** The priority with which a repeater ends a pulse that it has lengthened. */
    public static final int TURN_OFF_PRIORITY = -2;

    private static final int STONE_PRESS = 20;
    private static final int WOODEN_PRESS = 30;

    private Timings() {}

    /** How long a button stays down. */
    public static int press(Part button) {
        return button.type().is(Tag.WOODEN) ? WOODEN_PRESS : STONE_PRESS;
    }
}
