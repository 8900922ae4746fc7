package dev.lamplighter.block;

import dev.lamplighter.block.container.ItemStack;
import dev.lamplighter.world.geometry.Vec;

/**
 * Items have come into the world or left it. Moving between containers and the ground is no event, so the items in a
 * world are always those that it began with, plus those gained, less the others. A shulker box counts with its contents.
 *
 * @param at where it happened
 */
public record ItemEvent(long tick, Cause cause, ItemStack stack, Vec at) {
    /** Why. */
    public enum Cause {
        /** Put in by a test. */
        ADDED(true),
        /** Dropped by a block or a minecart that broke. */
        DROPPED(true),
        /** Picked off a plant. */
        PICKED(true),
        /** Crafted, smelted, brewed, composted or filled. */
        MADE(true),
        /** Taken out by a test. */
        REMOVED(false),
        /** In an entity that a test killed. */
        KILLED(false),
        /** Used up in making something, or as fuel. */
        USED(false),
        /** Turned into a block or a minecart. */
        PLACED(false),
        BURNT(false),
        CACTUS(false),
        DESPAWNED(false),
        /** Fell out of the bottom of the build. */
        FELL(false),
        /** Bone meal that a hopper took from a composter and had no place for. */
        VOIDED(false);

        private final boolean gain;

        Cause(boolean gain) {
            this.gain = gain;
        }

        public boolean isGain() {
            return gain;
        }
    }
}
