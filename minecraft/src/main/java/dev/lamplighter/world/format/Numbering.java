package dev.lamplighter.world.format;

import dev.lamplighter.world.BlockState;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.kyori.adventure.nbt.ListBinaryTag;

/** The palette of a file being written: states numbered as they are first met. */
final class Numbering {
    private final Map<BlockState, Integer> numbers = new LinkedHashMap<>();

    int of(BlockState state) {
        return numbers.computeIfAbsent(state, unused -> numbers.size());
    }

    List<BlockState> states() {
        return List.copyOf(numbers.keySet());
    }

    ListBinaryTag asList(int dataVersion) {
        return Tags.asList(states().stream()
                .map(state -> StateTags.asCompound(state, dataVersion))
                .toList());
    }
}
