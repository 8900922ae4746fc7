package dev.lamplighter.circuit.netlist;

import dev.lamplighter.block.BlockView;
import dev.lamplighter.block.Gate;
import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.signal.RedstoneComparator;
import dev.lamplighter.circuit.DustEdges;
import dev.lamplighter.circuit.Edge;
import dev.lamplighter.circuit.InputPin;
import dev.lamplighter.world.Pos;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntUnaryOperator;

/**
 * One block of a netlist, as it is at the start. It names other nodes by their numbers. Immutable: the arrays that it
 * hands out are its own, for speed, and must not be written.
 */
public final class NetlistNode {
    static final int[] NOTHING = {};

    private final NodeKind kind;
    // Its position. A large build has too many nodes to keep an object for each.
    private final int x;
    private final int y;
    private final int z;
    private final Part part;
    private final Traits traits;
    private final int[] back;
    private final int[] side;
    private final int[] updates;

    /**
     * All that a node's behaviour depends on, besides its kind and its wiring.
     *
     * @param level its signal at the start, 0 to 15; for a block that gives none, 15 while it is lit or powered
     * @param delay in game ticks, for a kind that ticks
     * @param feedsDiode whether it is a diode whose ticks run earlier for feeding another
     * @param repeats whether it sends its updates even when its level stays the same, as a comparator does in compare
     *     mode, and a drive
     * @param reading for a comparator, what it reads beyond a conductor, which replaces a back signal under 15; else
     *     {@link BlockView#NO_READING}, or an {@link #externalId}
     * @param stale whether it disagrees with its inputs at the start, so that any update will move it
     */
    public record Traits(int level, int delay, boolean feedsDiode, boolean repeats, int reading, boolean stale) {
        /** Most nodes are dust, and share these. By level, and then by whether they are stale. */
        private static final Traits[] PLAIN = new Traits[2 * Netlist.CONSTANTS];

        static {
            Arrays.setAll(PLAIN, i -> new Traits(i / 2, 0, false, false, BlockView.NO_READING, i % 2 == 1));
        }

        static Traits of(int level, boolean stale) {
            return PLAIN[2 * level + (stale ? 1 : 0)];
        }
    }

    NetlistNode(NodeKind kind, Pos pos, Part part, Traits traits, int[] back, int[] side, int[] updates) {
        this.kind = kind;
        x = pos.x();
        y = pos.y();
        z = pos.z();
        this.part = part;
        this.traits = traits;
        this.back = back;
        this.side = side;
        this.updates = updates;
    }

    private NetlistNode(NetlistNode old, int[] back, int[] side, int[] updates) {
        kind = old.kind;
        x = old.x;
        y = old.y;
        z = old.z;
        part = old.part;
        traits = old.traits;
        this.back = back;
        this.side = side;
        this.updates = updates;
    }

    static NetlistNode constant(int level, Part air) {
        return new NetlistNode(NodeKind.CONSTANT, Pos.ZERO, air, Traits.of(level, false), NOTHING, NOTHING, NOTHING);
    }

    public NodeKind kind() {
        return kind;
    }

    /** How its level follows its inputs. Only for a torch, repeater, comparator, lamp, follower or toggle. */
    public Gate gate() {
        // A follower may be a repeater's lock, whose part is the repeater.
        return kind == NodeKind.FOLLOWER ? Gate.FOLLOWER : Objects.requireNonNull(part.gate());
    }

    public boolean is(NodeKind other) {
        return kind == other;
    }

    /** Where its block is. A constant may stand for many blocks, and has no place of its own. */
    public Pos pos() {
        return new Pos(x, y, z);
    }

    /** Its block at the start. */
    public Part part() {
        return part;
    }

    public Traits traits() {
        return traits;
    }

    public int level() {
        return traits.level();
    }

    public int delay() {
        return traits.delay();
    }

    /** For an {@link NodeKind#EXTERNAL} node, the number that its {@link NetlistCut} gave it, which no pass changes. */
    public int externalId() {
        return traits.reading();
    }

    /** Whether it can take levels other than 0 and 15. */
    public boolean isGraded() {
        if (kind == NodeKind.INPUT) {
            return !part.is(Kind.LEVER) && (!part.is(Kind.PLATE) || part.state().has("power"));
        }
        return kind.isAnalog();
    }

    /** The signal at its back, given the strongest that feeds it there. */
    public int backSignal(int strongest) {
        return RedstoneComparator.backSignal(strongest, traits.reading());
    }

    /** The nodes that a pin reads, dust included. */
    public int[] inputs(InputPin pin) {
        return pin == InputPin.BACK ? back : side;
    }

    /** Whether either pin reads a node directly. */
    public boolean reads(int node) {
        return includes(back, node) || includes(side, node);
    }

    private static boolean includes(int[] inputs, int node) {
        for (int input : inputs) {
            if (input == node) {
                return true;
            }
        }
        return false;
    }

    /** See {@link Netlist#reactsToAnyUpdate}. */
    boolean reactsToAnyUpdate(int number, DustEdges.Nodes others) {
        if (kind == NodeKind.TORCH) {
            for (Edge edge : DustEdges.behind(others, back)) {
                if (edge.source() == number) {
                    return true;
                }
            }
        }
        return switch (kind) {
            case LAMP, OBSERVER, EXTERNAL, OPAQUE -> true;
            default -> traits.stale();
        };
    }

    /**
     * The updates that it sends on a change, in the game's order and each once. A neighbour update is the receiver's
     * number and a shape update its complement: see {@link #receiver}. An observer lists itself where it asks for the
     * tick that ends its pulse.
     */
    public int[] updates() {
        return updates;
    }

    /** The node that an entry of {@link #updates} goes to. */
    public static int receiver(int update) {
        return update < 0 ? ~update : update;
    }

    public NetlistNode withInputs(int[] newBack, int[] newSide) {
        return newBack == back && newSide == side ? this : new NetlistNode(this, newBack, newSide, updates);
    }

    /** This node as one that follows its back at once. It must agree with its back at the start. */
    public NetlistNode asFollower() {
        return new NetlistNode(NodeKind.FOLLOWER, pos(), part, Traits.of(level(), false), back, side, updates);
    }

    public NetlistNode withUpdates(int[] newUpdates) {
        return new NetlistNode(this, back, side, newUpdates);
    }

    /** Names other nodes by new numbers, and forgets those whose number is {@link Netlist#NONE}. */
    NetlistNode renumbered(IntUnaryOperator numbers) {
        return new NetlistNode(
                this,
                renumber(back, numbers, 1),
                renumber(side, numbers, 1),
                renumber(updates, numbers, Netlist.CONSTANTS));
    }

    /** Drops the numbers below {@code least}: reading the constant 0 does nothing, nor does updating any constant. */
    private static int[] renumber(int[] old, IntUnaryOperator numbers, int least) {
        int[] entries = old.length == 0 ? old : new int[old.length];
        int count = 0;
        for (int entry : old) {
            int number = numbers.applyAsInt(receiver(entry));
            if (number >= least) {
                entries[count++] = entry < 0 ? ~number : number;
            }
        }
        return count == old.length ? entries : Arrays.copyOf(entries, count);
    }

    @Override
    public String toString() {
        return "%s at %s, level %d, back %s, side %s, updates %s"
                .formatted(
                        kind, pos(), level(), Arrays.toString(back), Arrays.toString(side), Arrays.toString(updates));
    }
}
