package dev.lamplighter.block;

import dev.lamplighter.work.UndecidedException;
import dev.lamplighter.world.Block;
import dev.lamplighter.world.BlockState;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The parts that a grid and all its copies have met, numbered. Safe for any number of threads. */
public final class Parts {
    private static final int LIMIT = Character.MAX_VALUE + 1;

    private record Key(BlockState state, int stored, int drive) {}

    private final Map<Key, Part> interned = new ConcurrentHashMap<>();
    private final Map<String, Integer> typeIds = new HashMap<>();
    private final Set<Kind> kinds = ConcurrentHashMap.newKeySet();

    /** Never replaced by a longer array, so that grids can read it without a lock. */
    private final Part[] byId = new Part[LIMIT];

    public Parts() {
        add(new Key(BlockState.AIR, 0, Part.UNDRIVEN));
    }

    /** The parts by their ids, for a grid to read. It must not be written. */
    public Part[] byId() {
        return byId;
    }

    public Part get(int id) {
        return byId[id];
    }

    /** False if no grid with these parts has ever held a block of that kind. */
    public boolean has(Kind kind) {
        return kinds.contains(kind);
    }

    public Part of(BlockState state) {
        return of(state, 0, Part.UNDRIVEN);
    }

    /** The part for a state, with what its block entity adds to it. */
    public Part of(Block block) {
        Part part = of(block.state());
        return part.withStored(part.family().stored(block.data()));
    }

    Part of(BlockState state, int stored, int drive) {
        Key key = new Key(state, stored, drive);
        Part known = interned.get(key);
        return known != null ? known : add(key);
    }

    private synchronized Part add(Key key) {
        Part known = interned.get(key);
        if (known != null) {
            return known;
        }
        int id = interned.size();
        if (id == LIMIT) {
            throw new UndecidedException(Messages.message("limit.states", LIMIT));
        }
        int typeId = typeIds.computeIfAbsent(key.state().name(), name -> id);
        byId[id] = new Part(this, id, typeId, key.state(), key.stored(), key.drive());
        kinds.add(byId[id].kind());
        interned.put(key, byId[id]);
        return byId[id];
    }
}
