package dev.lamplighter.engine.lanes;

import dev.lamplighter.engine.RandomCircuit;
import dev.lamplighter.game.Setting;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Pos;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A {@link RandomCircuit} that has come to rest, as the lanes need it. */
public record RestingCircuit(Build build, Setting setting) {
    /** Nothing if that circuit has a clock. */
    public static Optional<RestingCircuit> of(long seed, RandomCircuit.Mix mix) {
        RandomCircuit circuit = new RandomCircuit(seed, mix);
        ReferenceSimulation world = new ReferenceSimulation(circuit.build(), circuit.setting());
        return world.settle(400).isPresent()
                ? Optional.of(new RestingCircuit(world.save().build(), circuit.setting()))
                : Optional.empty();
    }

    public ReferenceSimulation start() {
        return new ReferenceSimulation(build, setting);
    }

    /** The blocks whose names end in one of some ways. */
    public List<Pos> find(String... endings) {
        List<Pos> found = new ArrayList<>();
        build.forEach((x, y, z, state) -> {
            if (Stream.of(endings).anyMatch(state.name()::endsWith)) {
                found.add(new Pos(x, y, z));
            }
        });
        return found;
    }

    public List<Pos> components() {
        return find("wire", "torch", "repeater", "comparator", "lamp", "door", "note_block");
    }
}
