package dev.lamplighter.rules;

import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.facts.BlockFacts;
import dev.lamplighter.world.facts.BlockType;
import org.jspecify.annotations.Nullable;

/**
 * A block state with all that the rules ask about it worked out beforehand. Immutable, and interned by its {@link
 * Parts}, so {@code ==} compares two parts of one grid. Besides the state it holds what the game keeps in a block entity
 * but reads as often as a state (a comparator's output), and any signal that a test holds on the block.
 */
public final class Part {
    /** The {@link #drive} of a block that no test drives. */
    public static final int UNDRIVEN = -1;

    private static final int STRENGTHS = 16;

    private final Parts parts;
    private final int id;
    private final int typeId;
    private final BlockState state;
    private final BlockType type;
    private final Kind kind;
    private final int stored;
    private final int drive;
    private final Direction facing;
    private final @Nullable Direction support;
    private final Faces faces;
    private final boolean conducts;
    private final boolean on;
    private final boolean locked;
    private final boolean subtracts;
    private final boolean readable;
    private final boolean wet;
    private final boolean plain;
    private final int delay;
    private final int dustShape;
    private final int output;
    private final int weakSides;
    private final int strongSides;

    // Caches. Threads may race to fill them, but always with the same interned part.
    private @Nullable Part toggled;
    private @Nullable Part relocked;
    private final @Nullable Part[] byStrength;

    Part(Parts parts, int id, int typeId, BlockState state, int stored, int drive) {
        BlockFacts facts = BlockFacts.of(state);
        this.parts = parts;
        this.id = id;
        this.typeId = typeId;
        this.state = state;
        this.stored = stored;
        this.drive = drive;
        type = facts.type();
        kind = Kind.of(type);
        facing = type.property("facing").isPresent() ? Direction.parse(state.get("facing")) : Direction.UP;
        support = Support.sideOf(state, type, kind, facing);
        faces = kind == Kind.MOVING_PISTON ? new Faces(stored) : Faces.of(facts);
        conducts = facts.conducts();
        on = state.isTrue(kind.onProperty());
        locked = state.isTrue("locked");
        subtracts = kind == Kind.COMPARATOR && state.get("mode").equals("subtract");
        readable = Readings.isReadable(kind);
        wet = kind == Kind.FLUID || state.isTrue("waterlogged");
        plain = (kind == Kind.AIR || kind == Kind.INERT) && support == null && !wet;
        delay = kind == Kind.REPEATER ? 2 * state.getInt("delay") : 2;
        dustShape = kind == Kind.DUST ? DustShape.of(state) : DustShape.DOT;
        output = Sources.output(state, kind, stored);
        weakSides = Sources.weakSides(state, kind, facing, support);
        strongSides = Sources.strongSides(state, kind, facing, support);
        byStrength = new Part[kind == Kind.DUST || kind == Kind.COMPARATOR ? STRENGTHS : 0];
    }

    /** Its number among its {@link Parts}; air is 0. */
    public int id() {
        return id;
    }

    /** A number shared by all states of one block, such as {@code stone_button}. */
    public int typeId() {
        return typeId;
    }

    public BlockState state() {
        return state;
    }

    public BlockType type() {
        return type;
    }

    public Kind kind() {
        return kind;
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    public boolean isSameBlock(Part other) {
        return typeId == other.typeId;
    }

    /** Its {@code facing}, or up if it has none. A repeater, comparator or observer faces its input. */
    public Direction facing() {
        return facing;
    }

    /** The side opposite {@link #facing}, where a repeater, comparator or observer gives its output. */
    public Direction front() {
        return Sides.opposite(facing);
    }

    /** The side on which it needs a block to hold it, if any. */
    public @Nullable Direction support() {
        return support;
    }

    public Faces faces() {
        return faces;
    }

    public boolean conducts() {
        return conducts;
    }

    /** Whether its {@link Kind#onProperty} is true. Mind that a hopper is on while it is not powered. */
    public boolean isOn() {
        return on;
    }

    public boolean isLocked() {
        return locked;
    }

    public boolean subtracts() {
        return subtracts;
    }

    /** Whether a comparator takes a reading from it. */
    public boolean isReadable() {
        return readable;
    }

    /** Whether it is a fluid or waterlogged. */
    public boolean isWet() {
        return wet;
    }

    /** Whether nothing that its neighbours do can change it. */
    public boolean isPlain() {
        return plain;
    }

    /** In game ticks, for a repeater, comparator, torch or observer. */
    public int delay() {
        return delay;
    }

    /** As saved, in the form of {@link DustShape}. */
    public int dustShape() {
        return dustShape;
    }

    /** The strength that it gives now. Only a comparator's can pass 15, by reading an overfull container. */
    public int output() {
        return output;
    }

    /** A comparator's {@code OutputSignal}, which it keeps even while off; the faces of a moving block. */
    public int stored() {
        return stored;
    }

    /** The strength that a test holds on it, or {@link #UNDRIVEN}. */
    public int drive() {
        return drive;
    }

    /** Whether it can give power, as dust can. Dust turns towards such blocks. */
    public boolean isSource() {
        return weakSides != Sides.NONE;
    }

    boolean isWiredLike(Part other) {
        return kind == other.kind
                && conducts == other.conducts
                && weakSides == other.weakSides
                && strongSides == other.strongSides;
    }

    boolean canPower(Direction towards) {
        return Sides.has(weakSides, towards);
    }

    boolean canPowerStrongly(Direction towards) {
        return Sides.has(strongSides, towards);
    }

    public Part with(String property, Object value) {
        BlockState changed = state.with(property, value);
        return changed.equals(state) ? this : parts.of(changed, stored, drive);
    }

    public Part withOn(boolean value) {
        if (value == on) {
            return this;
        }
        Part known = toggled;
        if (known == null) {
            known = with(kind.onProperty(), value);
            toggled = known;
        }
        return known;
    }

    public Part withLocked(boolean value) {
        if (value == locked) {
            return this;
        }
        Part known = relocked;
        if (known == null) {
            known = with("locked", value);
            relocked = known;
        }
        return known;
    }

    /** Sets a comparator's stored output, or any other block's {@code power}. */
    public Part withStrength(int strength) {
        Part known = strength < byStrength.length ? byStrength[strength] : null;
        if (known == null) {
            known = kind == Kind.COMPARATOR ? withStored(strength) : with("power", strength);
            if (strength < byStrength.length) {
                byStrength[strength] = known;
            }
        }
        return known;
    }

    public Part withDustShape(int shape) {
        return shape == dustShape ? this : parts.of(DustShape.applied(state, shape), stored, drive);
    }

    public Part withStored(int value) {
        return value == stored ? this : parts.of(state, value, drive);
    }

    public Part withDrive(int strength) {
        return strength == drive ? this : parts.of(state, stored, strength);
    }

    /** The air of the same grid. */
    public Part air() {
        return parts.get(0);
    }

    @Override
    public String toString() {
        return state.toString();
    }
}
