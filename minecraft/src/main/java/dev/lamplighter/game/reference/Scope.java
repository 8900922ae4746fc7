package dev.lamplighter.game.reference;

import dev.lamplighter.rules.BlockView;
import dev.lamplighter.rules.Consumers;
import dev.lamplighter.rules.Contents;
import dev.lamplighter.rules.Grid;
import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Part;
import dev.lamplighter.work.UndecidedException;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Entity;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.facts.BlockType;
import dev.lamplighter.world.facts.BlockType.Tag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The edge of what is simulated. Entities, fluids and vibrations are left out; behaviours report here whatever could
 * involve one, and the run stops only if the build could notice the difference.
 */
final class Scope {
    private static final int THROW = 8;
    private static final int THROW_UP = 4;
    private static final int HEARING = 8;
    private static final int CALIBRATED_HEARING = 16;
    private static final BlockType CHEST = BlockType.of("chest");

    private final World world;
    private final Grid grid;
    private final Build build;

    /** The entities that can move or hold items, by the cell that they are in. */
    private final Map<Integer, Entity> entities = new HashMap<>();

    /** Found when first needed, and again after blocks have been set from outside. */
    private @Nullable List<Integer> sculkSensors;

    Scope(World world, Build build) {
        this.world = world;
        this.grid = world.grid;
        this.build = build;
        for (Entity entity : build.entities()) {
            int cell = grid.cell(entity.pos());
            if (cell != BlockView.FAR && !entity.id().matches(".*(item_frame|painting|_display|marker|interaction)")) {
                entities.put(cell, entity);
            }
        }
    }

    /** Whether a cell is in the lowest layer of the build as saved, which was cut from whatever it stood on. */
    boolean isOnGround(int cell) {
        Pos pos = grid.pos(cell);
        return pos.y() == build.box().min().y()
                && build.get(pos).equals(grid.at(cell).state());
    }

    void blocksReplaced() {
        sculkSensors = null;
    }

    /** Something has happened in a cell that a sculk sensor can hear. */
    void sound(int cell) {
        if (sculkSensors == null) {
            sculkSensors = grid.parts().has(Kind.SCULK_SENSOR) ? find(part -> part.is(Kind.SCULK_SENSOR)) : List.of();
        }
        for (int sensor : sculkSensors) {
            Part part = grid.at(sensor);
            Pos apart = grid.pos(sensor).minus(grid.pos(cell));
            double distance = Math.hypot(Math.hypot(apart.x(), apart.z()), apart.y());
            if (part.is(Kind.SCULK_SENSOR)
                    && distance <= (part.state().has("facing") ? CALIBRATED_HEARING : HEARING)
                    && (touchesComponent(sensor) || touchesComponent(grid.step(sensor, Direction.DOWN)))) {
                throw world.undecided("hears", sensor, part);
            }
        }
    }

    /** A fluid, or a waterlogged block, has a new neighbour. */
    void fluidTouched(int cell, Part part, Direction side, Part neighbour) {
        if (neighbour.is(Kind.AIR) && side != Direction.UP && !part.faces().isWhole(side)) {
            throw world.undecided("flows", cell, part);
        }
    }

    void breaking(int cell) {
        Part part = grid.at(cell);
        if (part.isWet()) {
            throw world.undecided("flows", cell, part);
        }
        if ((part.is(Kind.TRIPWIRE) || part.is(Kind.TRIPWIRE_HOOK))
                && part.state().isTrue("attached")) {
            throw world.undecided("trips", cell, part);
        }
    }

    /** A dropper throws an item, which is simply gone unless it could land on something that notices. */
    void throwingItem(int dropper) {
        Pos from = grid.pos(dropper);
        boolean carried = !find(Part::isWet).isEmpty();
        for (int cell : find(part -> part.is(Kind.HOPPER) || noticesItems(part))) {
            Pos apart = grid.pos(cell).minus(from);
            boolean inRange = Math.abs(apart.x()) <= THROW && Math.abs(apart.z()) <= THROW && apart.y() <= THROW_UP;
            Part above = grid.at(cell, Direction.UP);
            boolean covered = grid.at(cell).is(Kind.HOPPER) && (above.conducts() || above.isReadable());
            if ((inRange || carried) && !covered) {
                throw world.undecided("items.thrown", dropper, grid.at(dropper));
            }
        }
    }

    /** A piston moves a block into a cell, and with it any entity there or on top. */
    void pushingInto(int cell) {
        if (!entities.isEmpty()) {
            entityMoved(cell);
            entityMoved(grid.step(cell, Direction.UP));
        }
    }

    void railSwitching(int cell, Part rail) {
        if (entities.containsKey(cell) && anythingNoticesEntities()) {
            throw world.undecided("entity.moved", cell, rail);
        }
    }

    /** A plate or a detector rail looks for what is on it. */
    void sensing(int cell, Part part) {
        if (entities.containsKey(cell)) {
            throw world.undecided("entity.sensed", cell, part);
        }
    }

    void hopperWorking(int cell) {
        if (entities.isEmpty()) {
            return;
        }
        Entity above = entities.get(grid.step(cell, Direction.UP));
        Entity ahead = entities.get(grid.step(cell, grid.at(cell).facing()));
        Contents own = grid.contents(cell);
        int slots = grid.at(cell).type().slots();
        boolean takes = above != null && (above.data().has("Item") || anyFits(cargo(above), own, slots));
        boolean gives = ahead != null
                && ahead.data().has("Items")
                && anyFits(own, cargo(ahead), ahead.id().contains("hopper") ? slots : CHEST.slots());
        if (takes || gives) {
            throw world.undecided("entity.items", cell, grid.at(cell));
        }
    }

    private static Contents cargo(Entity entity) {
        return Contents.of(CHEST, entity.data());
    }

    private static boolean anyFits(Contents source, Contents target, int targetSlots) {
        return IntStream.range(0, CHEST.slots())
                .mapToObj(source::get)
                .filter(stack -> !stack.isEmpty())
                .anyMatch(stack -> IntStream.range(0, targetSlots)
                        .anyMatch(slot -> target.get(slot).takes(stack)));
    }

    private void entityMoved(int cell) {
        Entity entity = entities.get(cell);
        if (entity != null && anythingNoticesEntities()) {
            throw new UndecidedException(
                    Words.WORDS.message("entity.pushed", world.state.time, entity.id(), grid.pos(cell)));
        }
    }

    private boolean anythingNoticesEntities() {
        return Stream.of(Kind.PLATE, Kind.TRIPWIRE, Kind.DETECTOR_RAIL).anyMatch(grid.parts()::has);
    }

    private static boolean noticesItems(Part part) {
        boolean lightPlate = part.type().is(Tag.WOODEN) || part.state().has("power");
        return part.is(Kind.TRIPWIRE) || (part.is(Kind.PLATE) && lightPlate);
    }

    private boolean touchesComponent(int cell) {
        return Direction.ALL.stream()
                .map(side -> grid.at(cell, side))
                .anyMatch(part -> Consumers.takesPower(part.kind()) || part.is(Kind.OBSERVER));
    }

    private List<Integer> find(Predicate<Part> wanted) {
        List<Integer> found = new ArrayList<>();
        grid.forEach(cell -> {
            if (wanted.test(grid.at(cell))) {
                found.add(cell);
            }
        });
        return found;
    }
}
