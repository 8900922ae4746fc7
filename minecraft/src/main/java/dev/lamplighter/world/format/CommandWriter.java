package dev.lamplighter.world.format;

import dev.lamplighter.world.Block;
import dev.lamplighter.world.BlockState;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.facts.BlockFacts;
import dev.lamplighter.world.facts.BlockType;
import dev.lamplighter.world.nbt.Compound;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes an {@code .mcfunction} of one {@code setblock} for each block, those that hold others first. */
final class CommandWriter {
    private final Export export;
    private final Build build;
    private final boolean absolute;

    CommandWriter(Export export) {
        this.export = export;
        this.build = export.build();
        this.absolute = isAbsolute(export);
    }

    /** Only commands that named their place in the world are written so again; all else lands by the player. */
    static boolean isAbsolute(Export export) {
        return export.isRoundTrip() && export.origin().isPresent();
    }

    void write(Writer out) throws IOException {
        Limits.check(build.blockCount() + 2L, Limits.COMMANDS, "commands");
        for (Pos pos : inOrder()) {
            out.write(command(pos, text(build.block(pos))));
        }
        // These change nothing, but keep the size of the box.
        for (Pos corner : List.of(export.box().min(), export.box().max())) {
            if (build.get(corner).isAir()) {
                out.write(command(corner, "minecraft:air keep"));
            }
        }
    }

    private List<Pos> inOrder() {
        List<Pos> holders = new ArrayList<>();
        List<Pos> held = new ArrayList<>();
        build.forEach((x, y, z, state) -> {
            Pos pos = new Pos(x, y, z);
            if (!build.blockEntities().containsKey(pos)) {
                (holds(state) ? holders : held).add(pos);
            }
        });
        holders.sort(null);
        held.sort(null);
        build.blockEntities().keySet().stream()
                .filter(pos -> !build.get(pos).isAir())
                .sorted(Comparator.comparing(pos -> !holds(build.get(pos))))
                .forEach(holders::add);
        holders.addAll(held);
        return holders;
    }

    private static boolean holds(BlockState state) {
        BlockFacts facts = BlockFacts.of(state);
        return facts.hasTopRim() || facts.hasTopCentre();
    }

    /** A mod's or an old version's properties of one of the game's blocks. A command that names one is refused. */
    static List<String> foreignProperties(BlockState state) {
        BlockType type = BlockType.of(state.name());
        return state.properties().keySet().stream()
                .filter(property -> type.isKnown() && type.property(property).isEmpty())
                .toList();
    }

    private String text(Block block) {
        Map<String, String> properties = new HashMap<>(block.state().properties());
        foreignProperties(block.state()).forEach(properties::remove);
        Compound data = new Compound(Compound.tagOf(block.data()).remove("id"));
        return StateTags.asString(BlockState.of(block.state().name(), properties), export.dataVersion())
                + (data.isEmpty() ? "" : data);
    }

    private String command(Pos pos, String block) {
        Pos at = pos.plus(export.shift()).plus(absolute ? export.origin().orElseThrow() : export.offset());
        return "setblock " + (absolute ? at : "~" + at.x() + " ~" + at.y() + " ~" + at.z()) + " " + block + "\n";
    }
}
