package dev.lamplighter.entity;

import dev.lamplighter.block.ItemEvent;
import dev.lamplighter.block.Kind;
import dev.lamplighter.block.World;
import dev.lamplighter.block.container.Inventory;
import dev.lamplighter.block.container.ItemStack;
import dev.lamplighter.work.UndecidedException;
import dev.lamplighter.world.Box;
import dev.lamplighter.world.Entity;
import dev.lamplighter.world.facts.Ids;
import dev.lamplighter.world.geometry.Aabb;
import dev.lamplighter.world.geometry.Vec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The entities of one running world, in the order in which they tick. */
public final class Entities {
    /** The most that a world may hold. The game itself crawls well before this. */
    public static final int LIMIT = 20_000;

    /** An entity that falls this far below the build is gone. */
    public static final int VOID_DEPTH = 32;

    private static final Pattern FIXED =
            Pattern.compile(".*(item_frame|painting|_display|marker|interaction|leash_knot|experience_orb)");

    private final World world;
    private final double voidLevel;
    private final EntityIndex index;

    /** Item frames, displays and the like, which nothing here moves. */
    private List<Entity> fixed = List.of();

    /** It keeps those that have been removed until the next tick. */
    private final List<Body> bodies = new ArrayList<>();

    private int alive;
    private int cargo;
    private int solid;
    private int unmodelled;
    private long nextId;

    /** The last game tick in which a block changed in a way that could set a resting entity moving. */
    private long disturbedAt = Long.MIN_VALUE;

    /** The entities of a world at one moment. */
    public static final class Snapshot {
        private final List<Entity> fixed;
        private final List<Body> bodies;
        private final List<Body> indexOrder;
        private final long nextId;
        private final long disturbedAt;

        private Snapshot(Entities entities) {
            Map<Body, Body> copies = new HashMap<>();
            fixed = entities.fixed;
            bodies = entities.all().stream()
                    .map(body -> copies.computeIfAbsent(body, Body::copy))
                    .toList();
            indexOrder = entities.index.all().stream()
                    .map(body -> Objects.requireNonNull(copies.get(body)))
                    .toList();
            nextId = entities.nextId;
            disturbedAt = entities.disturbedAt;
        }
    }

    /**
     * Starts with none.
     *
     * @param firstId decides in which game ticks slow items move, and so comes from the seed
     */
    public Entities(World world, Box build, long firstId) {
        this.world = world;
        this.voidLevel = build.min().y() - VOID_DEPTH;
        this.index = new EntityIndex(world.origin());
        this.nextId = firstId;
    }

    /** Adds an entity from its saved form, to tick after all others, and returns the items that it brings. */
    public List<ItemStack> add(Entity entity) {
        if (isFixed(entity)) {
            fixed = Stream.concat(fixed.stream(), Stream.of(entity)).toList();
            return List.of();
        }
        Body body;
        try {
            body = bodyOf(entity);
        } catch (IllegalArgumentException e) {
            throw undecided("entity.unreadable", UnmodelledEntity.of(entity));
        }
        if (body instanceof DroppedItem item && item.stack().isEmpty()) {
            return List.of();
        }
        add(body);
        body.ticksStill = body.liesStill(world) ? Body.TICKS_TO_REST : 0;
        return body.items();
    }

    private static boolean isFixed(Entity entity) {
        return FIXED.matcher(entity.id()).matches() || entity.data().getInt("Marker") != 0;
    }

    private static Body bodyOf(Entity entity) {
        return switch (entity.data().getCompounds("Passengers").isEmpty() ? Ids.shortened(entity.id()) : "ridden") {
            case "item" -> new DroppedItem(entity);
            case "minecart" -> new Minecart(entity);
            case "chest_minecart", "hopper_minecart" -> new CargoMinecart(entity);
            case "furnace_minecart" -> new FurnaceMinecart(entity);
            case "falling_block" -> new FallingEntity(entity);
            case "armor_stand" -> new ArmourStand(entity);
            default -> UnmodelledEntity.of(entity);
        };
    }

    void add(Body body) {
        if (alive == LIMIT) {
            throw undecided("entity.limit", body);
        }
        body.id = nextId++;
        bodies.add(body);
        enter(body);
    }

    private void enter(Body body) {
        index.add(body);
        count(body, 1);
    }

    private void count(Body body, int change) {
        alive += change;
        cargo += body instanceof CargoMinecart ? change : 0;
        solid += body.isSolid() ? change : 0;
        unmodelled += body instanceof UnmodelledEntity ? change : 0;
    }

    /** Takes an entity out. Its items are for the caller to account for. */
    void remove(Body body) {
        if (!body.removed) {
            body.removed = true;
            index.remove(body);
            count(body, -1);
            disturbed();
        }
    }

    /** Takes an entity out, with its items. */
    void discard(Body body, ItemEvent.Cause cause) {
        body.items().forEach(stack -> world.record(cause, stack, body.position()));
        remove(body);
    }

    /** Takes out every entity of a type, dropping nothing. */
    public void kill(String type) {
        String name = Ids.shortened(type);
        fixed = fixed.stream()
                .filter(entity -> !Ids.shortened(entity.id()).equals(name))
                .toList();
        all().stream().filter(body -> body.type().equals(name)).forEach(body -> discard(body, ItemEvent.Cause.KILLED));
    }

    void moved(Body body) {
        if (!body.removed) {
            index.update(body);
        }
    }

    /** Something has changed that could set a resting entity moving. */
    public void disturbed() {
        disturbedAt = world.time();
    }

    /** Ticks each entity. One that is added meanwhile waits for the next game tick. */
    public void tick() {
        if (alive < bodies.size()) {
            bodies.removeIf(body -> body.removed);
        }
        boolean overheard = !bodies.isEmpty() && world.parts().has(Kind.SCULK_SENSOR);
        for (int i = 0, count = bodies.size(); i < count; i++) {
            Body body = bodies.get(i);
            if (!body.removed) {
                Vec before = body.position();
                body.ticksLived++;
                body.tick(world);
                body.noteMovementFrom(before);
                if (overheard && (body.removed || !body.position().equals(before))) {
                    world.unmodelled().sound(body.position().block());
                }
            }
            if (!body.removed && body.position().y() < voidLevel) {
                discard(body, ItemEvent.Cause.FELL);
            }
        }
    }

    /** Whether all are at rest. An item that lies still counts as that, though it will despawn. */
    public boolean isSettled() {
        if (!hasMoving()) {
            return true;
        }
        return disturbedAt <= world.time() - Body.TICKS_TO_REST
                && bodies.stream().allMatch(body -> body.removed || body.isResting());
    }

    /** Whether there is none but item frames and the like. */
    public boolean isEmpty() {
        return alive == 0;
    }

    /** Whether there is any whose movement is simulated. */
    public boolean hasMoving() {
        return alive > unmodelled;
    }

    public boolean hasCargo() {
        return cargo > 0;
    }

    boolean hasSolid() {
        return solid > 0;
    }

    /** Whether the build has any block that gives a signal for an entity. */
    boolean canBeNoticed() {
        return Stream.of(Kind.PLATE, Kind.TRIPWIRE, Kind.DETECTOR_RAIL).anyMatch(world.parts()::has);
    }

    /** Those of a class whose boxes intersect a box, in the order in which the game finds them. */
    public <T extends Body> List<T> within(Aabb box, Class<T> type) {
        return alive == 0 ? List.of() : index.within(box, type);
    }

    /** The inventories of the minecarts within half a block of a point. */
    public List<Inventory> allCargoAround(Vec point) {
        return cartsAround(point).stream().map(cart -> cart.inventory(world)).toList();
    }

    /** One of those, chosen by chance. */
    public @Nullable Inventory cargoAround(Vec point) {
        List<CargoMinecart> carts = cartsAround(point);
        return carts.isEmpty() ? null : carts.get(world.random(carts.size())).inventory(world);
    }

    private List<CargoMinecart> cartsAround(Vec point) {
        return hasCargo() ? within(Aabb.CUBE.moved(point.plus(-0.5, -0.5, -0.5)), CargoMinecart.class) : List.of();
    }

    /** All that are not fixed. */
    public List<Body> all() {
        return bodies.stream().filter(body -> !body.removed).toList();
    }

    /** All of them, as the game would save them now. */
    public List<Entity> saved() {
        return Stream.concat(all().stream().map(Body::saved), fixed.stream()).toList();
    }

    public Snapshot snapshot() {
        return new Snapshot(this);
    }

    /** Whether each entity is where it was at a snapshot, with the same items. */
    public boolean areAsIn(Snapshot snapshot) {
        if (alive != snapshot.bodies.size()) {
            return false;
        }
        List<Body> now = all();
        return IntStream.range(0, alive).allMatch(i -> {
            Body then = snapshot.bodies.get(i);
            return now.get(i).position().equals(then.position())
                    && now.get(i).items().equals(then.items());
        });
    }

    public void restore(Snapshot snapshot) {
        Map<Body, Body> copies = new HashMap<>();
        bodies.clear();
        index.clear();
        alive = cargo = solid = unmodelled = 0;
        snapshot.bodies.forEach(body -> bodies.add(copies.computeIfAbsent(body, Body::copy)));
        snapshot.indexOrder.forEach(body -> enter(Objects.requireNonNull(copies.get(body))));
        fixed = snapshot.fixed;
        nextId = snapshot.nextId;
        disturbedAt = snapshot.disturbedAt;
    }

    /** What to throw where the run depends on something about an entity that is not simulated. */
    UndecidedException undecided(String key, Body body) {
        return new UndecidedException(
                Messages.message(key, world.time(), body.type(), body.position().block(), LIMIT));
    }
}
