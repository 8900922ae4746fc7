package dev.lamplighter.circuit.netlist;

import dev.lamplighter.block.Feeds;
import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.circuit.InputPin;
import dev.lamplighter.circuit.netlist.NodeNumbering.Role;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.world.Block;
import dev.lamplighter.world.PendingTick;
import dev.lamplighter.world.Pos;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a world into a netlist, a node for each block that can change and may matter. */
final class NetlistBuilder {
    private static final List<Kind> ENTITY_BLOCKS =
            List.of(Kind.HOPPER, Kind.PLATE, Kind.TRIPWIRE, Kind.DETECTOR_RAIL, Kind.DOOR, Kind.TRAPDOOR, Kind.GATE);

    private final ReferenceSimulation start;
    private final TerminalPositions terminals;
    private final Grid grid;
    private final NodeClassifier classifier;
    private final NodeNumbering numbering;
    private final BitSet used;
    private final BitSet driven;

    /** See {@link Netlist#partial}. Without one, the first refusal is thrown. */
    private final @Nullable Consumer<Pos> refused;

    private boolean dustHasGuards;

    NetlistBuilder(ReferenceSimulation start, TerminalPositions terminals, @Nullable Consumer<Pos> refused) {
        this.refused = refused;
        this.start = start;
        this.terminals = terminals;
        grid = start.copyOfGrid();
        classifier = new NodeClassifier(grid);
        numbering = new NodeNumbering(grid);
        used = cells(terminals.used());
        driven = cells(terminals.driven());
    }

    Netlist netlist() {
        List<PendingTick> pending = start.pendingTicks();
        if (refused == null) {
            requireNothingMoving(pending);
        }
        // Dust comes last, so that the state of the rest lies close together in an engine that has no use for it.
        IntStream.Builder dust = IntStream.builder();
        grid.forEach(cell -> {
            if (grid.at(cell).is(Kind.DUST)) {
                dust.add(cell);
            } else if (!grid.at(cell).isPlain()) {
                number(cell);
            }
        });
        for (int cell : dust.build().toArray()) {
            number(cell);
        }
        Map<Pos, TerminalNodes> found = new HashMap<>();
        Stream.of(terminals.read(), terminals.inspected(), terminals.used(), terminals.driven())
                .flatMap(Set::stream)
                .sorted()
                .forEach(pos -> found.computeIfAbsent(pos, this::terminal));
        List<InitialTick> ticks = pending.stream().flatMap(this::tick).toList();
        NetlistNode[] nodes = neededNodes(found.values());
        addUpdatesToGuards(nodes);
        return new Netlist(
                nodes,
                ticks.stream()
                        .filter(tick -> !nodes[tick.node()].is(NodeKind.CONSTANT))
                        .toList(),
                found,
                terminals.settling());
    }

    private NetlistNode[] neededNodes(Collection<TerminalNodes> roots) {
        UpdateList updates = new UpdateList(grid, numbering, start.setting().origin(), dustHasGuards);
        NodeFactory factory = new NodeFactory(grid, numbering, classifier);
        NeededNodes needed = new NeededNodes(
                grid,
                numbering,
                number -> number < Netlist.CONSTANTS
                        ? NetlistNode.constant(number, grid.at(Grid.FAR))
                        : factory.make(number, updates.of(number)));
        boolean all = terminals.settling() || refused != null;
        for (int number = Netlist.CONSTANTS; number < numbering.size(); number++) {
            if (all || numbering.kind(number) == NodeKind.GUARD) {
                needed.add(number);
            }
        }
        roots.forEach(
                root -> IntStream.of(root.node(), root.input(), root.lock()).forEach(needed::add));
        return needed.nodes();
    }

    private void refuse(String key, Part part, Pos pos) {
        if (refused == null) {
            throw InexactException.at(key, part, pos);
        }
        refused.accept(pos);
    }

    private BitSet cells(Set<Pos> positions) {
        BitSet cells = new BitSet();
        positions.forEach(pos -> cells.set(grid.cell(pos)));
        return cells;
    }

    /** With a tick pending, {@code isSettled} cannot tell whether blocks or items move too, so none may be able to. */
    private void requireNothingMoving(List<PendingTick> pending) {
        boolean hoppers = grid.parts().has(Kind.HOPPER);
        boolean moving =
                pending.isEmpty() ? !start.isSettled() : hoppers || grid.parts().has(Kind.PISTON);
        if (moving
                || start.hasBusyBlockEntity()
                || start.hasMovingFluid()
                || grid.parts().has(Kind.MOVING_PISTON)
                || entitiesMayMatter(pending)) {
            throw InexactException.unsettled();
        }
    }

    /** Entities at rest are no obstacle, as long as no block could notice one or start it moving. */
    private boolean entitiesMayMatter(List<PendingTick> pending) {
        return !start.bodies().isEmpty()
                && (!pending.isEmpty() || ENTITY_BLOCKS.stream().anyMatch(grid.parts()::has));
    }

    private void number(int cell) {
        Part part = grid.at(cell);
        if (classifier.isUnguardable(cell)) {
            refuse("opaque", part, grid.pos(cell));
        }
        NodeKind kind = classifier.kindOf(cell);
        if (kind == NodeKind.CONSTANT && isInput(cell, part)) {
            kind = NodeKind.INPUT;
        }
        if (kind == NodeKind.CONSTANT) {
            return;
        }
        numbering.add(cell, Role.BLOCK, kind);
        dustHasGuards |= kind == NodeKind.GUARD && part.is(Kind.DUST);
        if (kind == NodeKind.REPEATER
                && (part.isLocked() || !Feeds.atSides(grid, cell).isEmpty())) {
            numbering.add(cell, Role.LOCK, NodeKind.FOLLOWER);
        }
        if ((driven.get(cell) || part.drive() > 0) && (kind.isAnalog() || kind == NodeKind.REPEATER)) {
            numbering.add(cell, Role.DRIVE, NodeKind.INPUT);
        }
    }

    private boolean isInput(int cell, Part part) {
        return switch (part.kind()) {
            case LEVER -> used.get(cell);
            case PLATE, TARGET, DAYLIGHT_DETECTOR -> driven.get(cell);
            default -> part.isReadable() && driven.get(cell);
        };
    }

    /** Power can reach a piston with no update. Its sources update its guard anyway, so that the engine stops in time. */
    private static void addUpdatesToGuards(NetlistNode[] nodes) {
        for (int guard = 0; guard < nodes.length; guard++) {
            if (!nodes[guard].is(NodeKind.GUARD)) {
                continue;
            }
            for (int source : nodes[guard].inputs(InputPin.BACK)) {
                if (source >= Netlist.CONSTANTS) {
                    int[] old = nodes[source].updates();
                    int[] updates = Arrays.copyOf(old, old.length + 1);
                    updates[old.length] = guard;
                    nodes[source] = nodes[source].withUpdates(updates);
                }
            }
        }
    }

    private TerminalNodes terminal(Pos pos) {
        int cell = grid.cell(pos);
        int own = numbering.find(cell);
        boolean varies = own != Netlist.NONE && numbering.kind(own) != NodeKind.GUARD;
        int node = varies ? own : grid.level(cell);
        if (!terminals.inspected().contains(pos)) {
            return new TerminalNodes(node, input(pos, cell), Netlist.NONE, Optional.empty());
        }
        Part part = grid.at(cell);
        Block saved = start.block(pos);
        boolean ajar = varies && NodeClassifier.isAjar(part);
        if (classifier.changesUnseen(cell) || (ajar && !part.isReadable()) || part.is(Kind.HOPPER)) {
            refuse("opaque", part, pos);
        }
        return new TerminalNodes(node, input(pos, cell), numbering.find(cell, Role.LOCK), Optional.of(saved));
    }

    private int input(Pos pos, int cell) {
        Part part = grid.at(cell);
        int drive = numbering.find(cell, Role.DRIVE);
        int node = drive == Netlist.NONE ? numbering.find(cell) : drive;
        boolean isSwitch = part.is(Kind.LEVER) || part.is(Kind.BUTTON);
        boolean works = node != Netlist.NONE
                && (numbering.kind(node) == NodeKind.INPUT || numbering.kind(node) == NodeKind.BUTTON);
        if (terminals.used().contains(pos) && !(works && isSwitch)) {
            refuse("used", part, pos);
        }
        if (terminals.driven().contains(pos) && !(works && !isSwitch)) {
            refuse("driven", part, pos);
        }
        return terminals.used().contains(pos) || terminals.driven().contains(pos) ? node : Netlist.NONE;
    }

    private Stream<InitialTick> tick(PendingTick tick) {
        int cell = grid.cell(tick.pos());
        int node = numbering.find(cell);
        boolean ordinary = node != Netlist.NONE
                && numbering.kind(node).ticks()
                && grid.at(cell).state().name().equals(tick.block())
                && tick.delay() > 0
                && tick.priority() <= 0;
        if (!ordinary) {
            refuse("pending", grid.at(cell), tick.pos());
            return Stream.empty();
        }
        return Stream.of(new InitialTick(node, tick.delay(), tick.priority()));
    }
}
