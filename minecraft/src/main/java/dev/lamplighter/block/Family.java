package dev.lamplighter.block;

import static dev.lamplighter.block.BlockUpdater.SHAPES;

import dev.lamplighter.block.container.BlockDrops;
import dev.lamplighter.entity.BlockContact;
import dev.lamplighter.entity.Collisions;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Nbt;
import dev.lamplighter.world.facts.BlockFacts;
import dev.lamplighter.world.facts.BlockType;
import dev.lamplighter.world.geometry.Aabb;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one family of blocks: what it powers and reads, its next state, whom it updates, what holds it,
 * and its use as a port. The checks, every engine and the repair search ask here.
 *
 * <p>The defaults describe a block that does nothing, so a family overrides only what is particular to it. A family has
 * no state: that is in the {@link Part}, or in the {@link World}. Methods that take a {@link BlockState} are asked once
 * for each state, and {@link Part} keeps the answer.
 */
public abstract class Family {
    // What it is.

    /** Whether a block belongs to this family. No block belongs to two. */
    protected abstract boolean includes(BlockType type);

    public Coverage coverage() {
        return Coverage.SIMULATED;
    }

    /** What players call it. */
    public String noun(Part part) {
        return part.state().name().replace('_', ' ');
    }

    /** The property behind {@link Part#isOn}. */
    public String onProperty() {
        return "powered";
    }

    /** Whether nothing that its neighbours do can change it, water aside. Such a block is sent no updates. */
    protected boolean isPlain(BlockState state) {
        return false;
    }

    /** Its state as it comes from a player's hand, before it has looked at its inputs. */
    public Part asPlaced(Part part) {
        return part.takesPower() && part.state().has(onProperty()) ? withLevel(part, 0, false) : part;
    }

    // What it powers.

    /**
     * The strength that it gives.
     *
     * @param stored see {@link #stored}
     */
    protected int output(BlockState state, int stored) {
        return 0;
    }

    /** The {@link Sides} on which its output works a component. */
    protected int poweredSides(BlockState state) {
        return Sides.NONE;
    }

    /** The {@link Sides} on which its output powers a conductor too. */
    protected int stronglyPoweredSides(BlockState state) {
        return Sides.NONE;
    }

    /** A number from its block entity that is needed as often as its state, and so is kept in the {@link Part}. */
    protected int stored(Nbt data) {
        return 0;
    }

    /** The data of its block entity, with what the part keeps written back. */
    public Nbt withStored(Part part, Nbt data) {
        return data;
    }

    /** Whether dust turns towards it when it is on the given side of the dust. */
    protected boolean attractsDust(BlockState state, Direction side) {
        return poweredSides(state) != Sides.NONE;
    }

    /** Whether comparators take a {@link #reading} from it. */
    public boolean isReadable() {
        return false;
    }

    /** Whether a comparator on one side of it gets its reading, rather than 0. */
    public boolean isReadFrom(Part part, Direction side) {
        return true;
    }

    /** What a comparator reads from it. Ask {@link BlockView#reading}, which also heeds a test's drive. */
    protected int reading(BlockView view, int cell, Part part) {
        return 0;
    }

    // What it reads.

    /** Whether power does anything to it. */
    public boolean takesPower() {
        return false;
    }

    /** The {@link Sides} from which it takes power. */
    protected int inputSides(Part part) {
        return Sides.EVERY;
    }

    /** The side of a second cell whose power counts as its own, if it has one. */
    public @Nullable Direction secondInput(Part part) {
        return null;
    }

    /** Whether it gets power now. */
    public boolean isPowered(BlockView view, int cell, Part part) {
        Direction second = secondInput(part);
        return Power.isPowered(view, cell, inputSides(part))
                || (second != null && Power.isPowered(view, view.step(cell, second)));
    }

    /** Lists the routes by which power can come to it. */
    protected void listFeeds(Feeds feeds, BlockView view, int cell, Part part) {
        Direction second = secondInput(part);
        feeds.addPower(cell, inputSides(part));
        if (second != null) {
            feeds.addPower(view.step(cell, second), Sides.EVERY);
        }
    }

    /** Whether its state is the one that it takes while powered. */
    public boolean wasPowered(Part part) {
        return part.isOn();
    }

    /** Whether its state disagrees with its inputs, so that the next update will change it. */
    public boolean isStale(BlockView view, int cell, Part part) {
        return isPowered(view, cell, part) != wasPowered(part);
    }

    // Its level, and its next state.

    /** Its signal level: what a port or a trace shows for it. */
    protected int level(BlockView view, int cell, Part part) {
        return part.isReadable() ? view.reading(cell) : part.isOn() ? Power.FULL : part.output();
    }

    /**
     * The state in which it shows a level.
     *
     * @param fed whether it is powered, for a block that remembers that apart from its level
     */
    public Part withLevel(Part part, int level, boolean fed) {
        if (part.isReadable()) {
            return part;
        }
        if (part.state().has("power")) {
            return part.withStrength(level);
        }
        return part.state().has(onProperty()) ? part.withOn(level > 0) : part;
    }

    /** How its level follows its inputs, if numbers alone can say. The compiled engines run only such blocks. */
    public @Nullable Gate gate(Part part) {
        return null;
    }

    /** The game ticks from asking for a scheduled tick to getting it. */
    protected int delay(BlockState state) {
        return 0;
    }

    /**
     * Sets the state for a new level, and sends the updates that go with that. The compiler learns whom a block updates,
     * and in what order, by calling this with an updater that only takes notes.
     */
    public void changeLevel(BlockUpdater updater, int cell, Part next) {
        if (next.isReadable()) {
            updater.write(cell, next);
            updater.updateComparators(cell, next);
        } else {
            updater.set(cell, next, SHAPES);
        }
    }

    /** Whether a shape update from one side can change its level. */
    public boolean watches(Part part, Direction side) {
        return false;
    }

    /** Whether power does more to it, where it stands, than its {@link #gate} says. If so it cannot be compiled. */
    public boolean hasSideEffects(BlockView view, int cell, Part part) {
        return part.takesPower() && gate(part) == null;
    }

    /** Whether an update could make it break, fall or start something, though its power stays the same. */
    public boolean isFragile(BlockView view, int cell, Part part) {
        Direction side = part.support();
        // Most blocks notice a lack of support only by a shape update from that side, which a plain block never sends.
        return side != null && (checksSupportOnUpdate() || !view.at(cell, side).isPlain()) && !view.isSupported(cell);
    }

    // What holds it, and its shape.

    /** The side on which it needs a block to hold it, if any. */
    protected @Nullable Direction support(BlockState state) {
        return null;
    }

    /** Whether a block on the side of its {@link #support} is fit to hold it. */
    public boolean isHeldBy(Part part, Part holder) {
        return holder.faces().isWhole(heldFace(part));
    }

    /** Whether it has what it needs to stay in a cell, which need not hold it yet. */
    public boolean isSupported(BlockView view, int cell, Part part) {
        Direction side = part.support();
        return side == null || isHeldBy(part, view.at(cell, side));
    }

    /** Whether a neighbour update makes it look at its support, as a shape update from that side does. */
    public boolean checksSupportOnUpdate() {
        return false;
    }

    /** Whether it breaks on a shape update from the side of its support, which has become {@code neighbour}. */
    protected boolean losesSupport(BlockView view, int cell, Part part, Part neighbour) {
        return !isSupported(view, cell, part);
    }

    /** The faces by which it holds and joins other blocks. */
    protected Faces faces(BlockFacts facts, int stored) {
        return Faces.of(facts);
    }

    /** Its state after the block on one side has changed. Ask {@link Shapes}, which also heeds its support. */
    protected Part reshaped(BlockView view, int cell, Part part, Direction side, Part neighbour) {
        return part;
    }

    // Its use as a port.

    public PortUse portUse() {
        return PortUse.NONE;
    }

    /** Whether a right click with an empty hand does anything to it. */
    public boolean isClickable(Part part) {
        return false;
    }

    /** A right click. */
    public void use(World world, int cell, Part part) {}

    /** A test holds a signal on it. */
    public void drive(World world, int cell, Part part, int strength) {
        if (!part.isReadable()) {
            throw new IllegalArgumentException(
                    Messages.message("undrivable", part.state().name()).toString());
        }
        world.write(cell, part.withDrive(strength));
        world.updateComparators(cell, part);
    }

    // What happens to it in a running world.

    /** A neighbour update: a block near it, of the kind of {@code cause}, may have changed its power. */
    public void updated(World world, int cell, Part part, Part cause) {}

    /** A shape update: returns what it becomes now that {@code neighbour} is on that side. Air means that it breaks. */
    public Part shapeUpdated(World world, int cell, Part part, Direction side, Part neighbour) {
        return Shapes.reshaped(world.view(), cell, part, side, neighbour);
    }

    /** The tick that it scheduled. */
    public void tick(World world, int cell, Part part) {}

    /** The block event that it queued. */
    public void event(World world, BlockEvent event, Part part) {}

    /** It has just taken the place of another block. */
    public void placed(World world, int cell, Part part, boolean byPiston) {}

    /** Another block has just taken its place. */
    public void removed(World world, int cell, Part old, boolean byPiston) {}

    /** It has just been set to another of its states, and the updates that were asked for are still to be sent. */
    public void changed(BlockUpdater updater, int cell, Part old, Part part) {}

    /** The boxes that an entity collides with, if it stood at {@code 0 0 0}. */
    public List<Aabb> collision(Collisions collisions, int cell, Part part) {
        return part.material().collision(collisions, cell, part);
    }

    /** An entity has moved in its cell. */
    public void touched(BlockContact contact, int cell, Part part) {}

    /** An entity is on top of it. */
    public void steppedOn(World world, int cell, Part part) {}

    /** It is about to break: drops its items, with those that it holds, and tells {@link World#record} of new ones. */
    public void drop(World world, int cell, Part part) {
        BlockDrops.drop(world, cell, part);
    }

    /** Whether it has a {@link Ticker} even where it was saved with no block entity. */
    public boolean alwaysTicks() {
        return false;
    }

    /** Its block entity has been loaded or set: starts the {@link Ticker} that the data describes, if any. */
    public void loaded(World world, int cell, Part part) {}

    /** Full strength while its {@link #onProperty} is true. */
    protected final int fullWhileOn(BlockState state) {
        return state.isTrue(onProperty()) ? Power.FULL : 0;
    }

    /** A state's {@code facing}, or up if it has none. */
    protected static Direction facing(BlockState state) {
        return state.has("facing") ? Direction.parse(state.get("facing")) : Direction.UP;
    }

    /** The face of its holder that a part is fixed to. */
    protected static Direction heldFace(Part part) {
        return Sides.opposite(Objects.requireNonNull(part.support()));
    }
}
