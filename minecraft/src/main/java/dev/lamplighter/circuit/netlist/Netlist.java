package dev.lamplighter.circuit.netlist;

import dev.lamplighter.block.Power;
import dev.lamplighter.circuit.DustEdges;
import dev.lamplighter.circuit.Edge;
import dev.lamplighter.circuit.InputPin;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.world.Pos;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/**
 * A circuit frozen as numbered nodes, with the order of their updates. The first sixteen are the constants, each numbered by its
 * level. A constant may also stand in the place of a node that has been dropped, until the netlist is {@link #compacted}. Immutable.
 */
public final class Netlist implements DustEdges.Nodes {

    /** No node. */
    public static final int NONE = -1;

    /** How many nodes are constants. */
    public static final int CONSTANTS = Power.FULL + 1;

    private final NetlistNode[] nodes;
    private final List<InitialTick> ticks;
    private final Map<Pos, TerminalNodes> terminals;
    private final boolean settling;

    /** Keeps the array. */
    Netlist(NetlistNode[] nodes, List<InitialTick> ticks, Map<Pos, TerminalNodes> terminals, boolean settling) {
        this.nodes = nodes;
        this.ticks = List.copyOf(ticks);
        this.terminals = Map.copyOf(terminals);
        this.settling = settling;
    }

    /**
     * Compiles a world as it stands, block for block, but for some that no terminal depends on; {@code netlist.pass} then makes the result small. The time is no
     * part of it, and neither is how near a torch is to burning out.
     *
     * @throws InexactException if it starts in a state, or is touched in a way, that no netlist can follow
     */
    public static Netlist of(ReferenceSimulation start, TerminalPositions terminals) {
        return new NetlistBuilder(start, terminals, null).netlist();
    }

    /**
     * The same, for a netlist that is to be {@linkplain NetlistCut cut}. It disregards whatever is on the move.
     *
     * @param refused is told of each position that no node can follow, where {@link #of} would throw
     */
    public static Netlist partial(ReferenceSimulation start, TerminalPositions terminals, Consumer<Pos> refused) {
        return new NetlistBuilder(start, terminals, refused).netlist();
    }

    public int size() {
        return nodes.length;
    }

    public List<NetlistNode> nodes() {
        return Collections.unmodifiableList(Arrays.asList(nodes));
    }

    /** The ticks that are pending at the start, in the order in which they will run. */
    public List<InitialTick> ticks() {
        return ticks;
    }

    /** What stands behind each position that will be touched. */
    public Map<Pos, TerminalNodes> terminals() {
        return terminals;
    }

    /** See {@link TerminalPositions#settling}. */
    public boolean settling() {
        return settling;
    }

    public NetlistNode node(int number) {
        return nodes[number];
    }

    /**
     * The nodes behind a position.
     *
     * @throws IllegalArgumentException if it was not among the {@link TerminalPositions}
     */
    public TerminalNodes terminal(Pos pos) {
        TerminalNodes terminal = terminals.get(pos);
        if (terminal == null) {
            throw new IllegalArgumentException(pos + " was not among the positions compiled for");
        }
        return terminal;
    }

    /**
     * Checks that an engine can run it.
     *
     * @throws InexactException if it holds a node that is {@link NodeKind#OPAQUE}
     */
    public void requireExact() {
        for (NetlistNode node : nodes) {
            if (node.is(NodeKind.OPAQUE)) {
                throw InexactException.at("opaque", node.part(), node.pos());
            }
        }
    }

    /**
     * Checks that each door's level tells whether it is open.
     *
     * @throws InexactException if one was opened or shut by hand
     */
    public void requireNoneAjar() {
        for (NetlistNode node : nodes) {
            if (node.is(NodeKind.FOLLOWER) && NodeClassifier.isAjar(node.part())) {
                throw InexactException.at("opaque", node.part(), node.pos());
            }
        }
    }

    /** What feeds a pin of a node that is not dust, with the dust on the way turned into a loss. Nearest first. */
    public List<Edge> edges(int node, InputPin pin) {
        return edges(node(node).inputs(pin));
    }

    /** What gives some nodes their levels: for dust its sources, and for any other the node itself. */
    public List<Edge> edges(int... inputs) {
        return DustEdges.behind(this, inputs);
    }

    @Override
    public boolean isDust(int node) {
        return node(node).is(NodeKind.DUST);
    }

    @Override
    public int[] inputs(int node, InputPin pin) {
        return node(node).inputs(pin);
    }

    /**
     * Whether an update can change a node though its inputs are the same. That is so if it is stale, or a torch that
     * feeds itself, which burnout leaves stale. An observer has no inputs, and a lamp asks for a second tick if it is
     * updated while its first is about to run.
     */
    public boolean reactsToAnyUpdate(int number) {
        return node(number).reactsToAnyUpdate(number, this);
    }

    /** For each node, those that send it updates. */
    public int[][] senders() {
        int[] counts = new int[size()];
        for (NetlistNode node : nodes) {
            for (int update : node.updates()) {
                counts[NetlistNode.receiver(update)]++;
            }
        }
        int[][] senders = new int[size()][];
        for (int node = 0; node < senders.length; node++) {
            senders[node] = counts[node] == 0 ? NetlistNode.NOTHING : new int[counts[node]];
        }
        for (int sender = 0; sender < senders.length; sender++) {
            for (int update : node(sender).updates()) {
                senders[NetlistNode.receiver(update)][--counts[NetlistNode.receiver(update)]] = sender;
            }
        }
        return senders;
    }

    /** The same netlist with other nodes under the same numbers. */
    public Netlist withNodes(List<NetlistNode> others) {
        return new Netlist(others.toArray(NetlistNode[]::new), ticks, terminals, settling);
    }

    /** The same netlist with each node but the constants replaced by what a function gives for its number. */
    public Netlist map(IntFunction<NetlistNode> replacement) {
        NetlistNode[] replaced = nodes.clone();
        for (int number = CONSTANTS; number < replaced.length; number++) {
            if (!nodes[number].is(NodeKind.CONSTANT)) {
                replaced[number] = replacement.apply(number);
            }
        }
        return new Netlist(replaced, ticks, terminals, settling);
    }

    /** Drops the constants that stand in the places of other nodes, and numbers the rest anew. */
    public Netlist compacted() {
        int[] numbers = new int[size()];
        int count = 0;
        for (int number = 0; number < numbers.length; number++) {
            numbers[number] = stays(number) ? count++ : nodes[number].level();
        }
        IntUnaryOperator renumbering = node -> numbers[node];
        NetlistNode[] kept = new NetlistNode[count];
        for (int number = 0; number < numbers.length; number++) {
            if (stays(number)) {
                kept[numbers[number]] = nodes[number].renumbered(renumbering);
            }
        }

        List<InitialTick> keptTicks = ticks.stream()
                .filter(tick -> numbers[tick.node()] >= CONSTANTS)
                .map(tick -> new InitialTick(numbers[tick.node()], tick.delay(), tick.priority()))
                .toList();
        Map<Pos, TerminalNodes> keptTerminals = new HashMap<>(terminals);
        keptTerminals.replaceAll((pos, terminal) -> terminal.renumbered(renumbering));
        return new Netlist(kept, keptTicks, keptTerminals, settling);
    }

    private boolean stays(int number) {
        return number < CONSTANTS || !nodes[number].is(NodeKind.CONSTANT);
    }

    @Override
    public String toString() {
        return "Netlist[" + size() + " nodes]";
    }
}
