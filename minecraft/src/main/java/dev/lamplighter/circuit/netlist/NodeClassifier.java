package dev.lamplighter.circuit.netlist;

import dev.lamplighter.block.BlockView;
import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.Power;
import dev.lamplighter.block.Shapes;
import dev.lamplighter.block.fluid.FluidSpread;
import dev.lamplighter.world.Direction;

/** Decides what kind of node a block becomes, and finds the blocks that could do what no node does. */
final class NodeClassifier {
    private final BlockView view;

    NodeClassifier(BlockView view) {
        this.view = view;
    }

    /** The kind of node for a block that no test works, which is a constant if it can never change or matter. */
    NodeKind kindOf(int cell) {
        Part part = view.at(cell);
        if (part.isPlain()) {
            return NodeKind.CONSTANT;
        }
        if (isFragile(cell)) {
            return NodeKind.GUARD;
        }
        if (part.family().hasSideEffects(view, cell, part)) {
            return NodeKind.GUARD;
        }
        return switch (part.kind()) {
            case DUST -> NodeKind.DUST;
            case BUTTON -> NodeKind.BUTTON;
            case OBSERVER -> changesUnseen(view.step(cell, part.facing())) ? NodeKind.OPAQUE : NodeKind.OBSERVER;
            default -> NodeKind.of(part.gate());
        };
    }

    /** Whether an update of any sort could make a block break, fall or start something that no node stands for. */
    boolean isFragile(int cell) {
        Part part = view.at(cell);
        return part.family().isFragile(view, cell, part)
                || (part.isWet()
                        && (!FluidSpread.isStill(view, cell) || (part.is(Kind.STAIRS) && changesUnseen(cell))));
    }

    /** Whether the next update will move a guard, though its power stays as it is. */
    boolean isStaleGuard(int cell) {
        return isFragile(cell) || view.isStale(cell);
    }

    /** Whether no guard would see a block start something: it hears sounds, or the shape updates of no node. */
    boolean isUnguardable(int cell) {
        Part part = view.at(cell);
        boolean breaksOnShapes = !part.isPlain() && !part.family().checksSupportOnUpdate() && isFragile(cell);
        return part.is(Kind.SCULK_SENSOR)
                || (part.is(Kind.COMPARATOR) && facesShelf(cell, part.facing()))
                || mayLoseSupportUnseen(cell, part)
                || (breaksOnShapes && hasNeighbourThatChangesUnseen(cell));
    }

    /** A shelf gives its reading to one side only, but a node gives its level to all. */
    private boolean facesShelf(int cell, Direction facing) {
        int behind = view.step(cell, facing);
        Part read = view.at(behind).conducts() ? view.at(behind, facing) : view.at(behind);
        return !read.family().isReadFrom(read, facing.opposite());
    }

    /** A change of shape in its support tells a block that it has none, and may take away the side of a stair. */
    private boolean mayLoseSupportUnseen(int cell, Part part) {
        Direction side = part.support();
        if (side == null || view.at(cell, side).isPlain()) {
            return false;
        }
        boolean precarious = !view.isSupported(cell)
                || (side.isHorizontal() && view.at(cell, side).is(Kind.STAIRS));
        return precarious && changesUnseen(view.step(cell, side));
    }

    boolean hasNeighbourThatChangesUnseen(int cell) {
        return Direction.ALL.stream().anyMatch(side -> changesUnseen(view.step(cell, side)));
    }

    /**
     * Whether a block's state may change in a way that no node shows: its shape, or the lock of a hopper that is a mere
     * container. A repeater's {@code locked} has a node.
     */
    boolean changesUnseen(int cell) {
        Part part = view.at(cell);
        return switch (part.kind()) {
            case HOPPER -> !part.family().hasSideEffects(view, cell, part);
            case WALL, PANE, FENCE -> true;
            case REPEATER -> false;
            default -> !Shapes.fits(view, cell);
        };
    }

    /** Whether a comparator reads or gives more than 15, as only an overfull container makes it. */
    static boolean isOverfull(int strength) {
        return strength > Power.FULL;
    }

    /** Whether a door is open is known from its power only if the two agree at the start. */
    static boolean isAjar(Part part) {
        return part.state().has("open") && part.state().isTrue("open") != part.isOn();
    }
}
