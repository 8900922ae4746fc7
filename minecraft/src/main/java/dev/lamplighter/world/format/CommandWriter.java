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
    private final Map<BlockState, String> texts = new HashMap<>();
    private final Map<BlockState, Boolean> holders = new HashMap<>();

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
        List<Pos> first = new ArrayList<>();
        List<Pos> last = new ArrayList<>();
        build.forEach((x, y, z, state) -> {
            Pos pos = new Pos(x, y, z);
            if (!build.blockEntities().containsKey(pos)) {
                (holds(state) ? first : last).add(pos);
            }
        });
        first.sort(null);
        last.sort(null);
        build.blockEntities().keySet().stream()
                .filter(pos -> !build.get(pos).isAir())
                .sorted(Comparator.comparing(pos -> !holds(build.get(pos))))
                .forEach(first::add);
        first.addAll(last);
        return first;
    }

    private boolean holds(BlockState state) {
        return holders.computeIfAbsent(state, unused -> {
            BlockFacts facts = BlockFacts.of(state);
            return facts.hasTopRim() || facts.hasTopCentre();
        });
    }

    /** A mod's or an old version's properties of one of the game's blocks. A command that names one is refused. */
    static List<String> foreignProperties(BlockState state) {
        BlockType type = BlockType.of(state.name());
        return state.properties().keySet().stream()
                .filter(property -> type.isKnown() && type.property(property).isEmpty())
                .toList();
    }

    private String text(Block block) {
        Compound data = new Compound(Compound.tagOf(block.data()).remove("id"));
        return texts.computeIfAbsent(block.state(), this::stateText) + (data.isEmpty() ? "" : data);
    }

    private String stateText(BlockState state) {
        Map<String, String> properties = new HashMap<>(state.properties());
        foreignProperties(state).forEach(properties::remove);
        return StateTags.asString(BlockState.of(state.name(), properties), export.dataVersion());
    }

    private String command(Pos pos, String block) {
        Pos at = pos.plus(export.shift()).plus(absolute ? export.origin().orElseThrow() : export.offset());
        return "setblock " + (absolute ? at : "~" + at.x() + " ~" + at.y() + " ~" + at.z()) + " " + block + "\n";
    }
}
