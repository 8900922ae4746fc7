package dev.lamplighter.verify;

import dev.lamplighter.input.InputException;
import dev.lamplighter.spec.Port;
import dev.lamplighter.spec.Port.Trait;
import dev.lamplighter.spec.Step;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Pos;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** A spec's ports as they lie on one build: each checked against its blocks, and given its {@link Role}. */
public final class Pinout {
    private final List<Port> ports;
    private final Map<String, Role> roles = new HashMap<>();
    private final Site site;

    /**
     * Lays ports on a build.
     *
     * @param steps all that may be run, since a {@code setblock} can supply a port's block
     * @throws InputException if a port is on blocks that cannot serve it
     */
    public Pinout(List<Port> ports, Site site, List<Step> steps) {
        this.ports = List.copyOf(ports);
        this.site = site;
        Map<Pos, BlockState> supplied = supplied(site.build(), steps);
        Map<Pos, Port> inputs = new HashMap<>();
        for (Port port : ports) {
            List<BlockState> states = port.positions().stream()
                    .map(pos -> supplied.getOrDefault(pos, site.build().get(pos)))
                    .toList();
            Role role = roleOn(port, states);
            roles.put(port.name(), role);
            if (role.isInput()) {
                refuseSharing(port, inputs);
            }
        }
    }

    /** All ports, in the spec's order. */
    public List<Port> ports() {
        return ports;
    }

    /** The ports that a test can set, in the spec's order. */
    public List<Port> inputs() {
        return ports.stream().filter(port -> role(port).isInput()).toList();
    }

    public Role role(Port port) {
        return Objects.requireNonNull(roles.get(port.name()), port.name());
    }

    private static Map<Pos, BlockState> supplied(Build build, List<Step> steps) {
        Map<Pos, BlockState> supplied = new HashMap<>();
        for (Step step : steps) {
            if (step instanceof Step.SetBlock set) {
                BlockState state = set.block().state();
                if (Role.isLever(state) || (Role.canBeRead(state) && !Role.canBeRead(build.get(set.pos())))) {
                    supplied.putIfAbsent(set.pos(), state);
                }
            }
        }
        return supplied;
    }

    private Role roleOn(Port port, List<BlockState> states) {
        if (states.stream().anyMatch(Role::isLever) && !port.is(Trait.OUTPUT)) {
            require(port, states, Role::isLever, "a lever, like the rest of it");
            if (port.is(Trait.STRENGTH)) {
                throw port.where().error("port " + port.name() + " is on levers, which have no strength to set");
            }
            return Role.LEVERS;
        }
        if (port.is(Trait.INPUT)) {
            require(port, states, Role::canBeDriven, "dust, a repeater, a comparator, a plate or a lectern to drive");
            return Role.DRIVEN;
        }
        require(port, states, Role::canBeRead, "a lever, button, lamp, dust or other block that is on or off");
        return states.stream().allMatch(Role::isButton) ? Role.TRIGGER : Role.OUTPUT;
    }

    private void require(Port port, List<BlockState> states, Predicate<BlockState> fit, String expected) {
        for (int bit = 0; bit < states.size(); bit++) {
            if (!fit.test(states.get(bit))) {
                String which = (states.size() == 1 ? "port " : "bit " + bit + " of port ") + port.name();
                throw port.where()
                        .error(which + " is on "
                                + site.misfit(port.positions().get(bit), states.get(bit), expected, fit));
            }
        }
    }

    private void refuseSharing(Port port, Map<Pos, Port> inputs) {
        for (Pos pos : port.positions()) {
            Port other = inputs.putIfAbsent(pos, port);
            if (other != null) {
                throw port.where()
                        .error("inputs " + other.name() + " and " + port.name() + " share " + site.shown(pos)
                                + "; give one input: false if it is only to be read");
            }
        }
    }
}
