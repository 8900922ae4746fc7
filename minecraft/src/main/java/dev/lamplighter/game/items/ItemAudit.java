package dev.lamplighter.game.items;

import dev.lamplighter.block.ItemEvent.Cause;
import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.World;
import dev.lamplighter.block.container.Chest;
import dev.lamplighter.block.container.Contents;
import dev.lamplighter.entity.Body;
import dev.lamplighter.entity.DroppedItem;
import dev.lamplighter.game.items.ItemLedger.Spot;
import dev.lamplighter.game.items.ItemLedger.Sum;
import dev.lamplighter.game.items.ItemReport.Account;
import dev.lamplighter.game.items.ItemReport.Breakage;
import dev.lamplighter.game.items.ItemReport.End;
import dev.lamplighter.game.items.ItemReport.Fate;
import dev.lamplighter.game.items.ItemReport.Loss;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.facts.BlockType;
import dev.lamplighter.world.geometry.Aabb;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes one {@link ItemReport}, by comparing what each place holds now with what it started with and was given. */
final class ItemAudit {
    /** While a build is busy, an item that has rested for fewer game ticks may only be waiting its turn. */
    private static final int PATIENCE = 200;

    private static final Map<Cause, Fate> FATES = Map.of(
            Cause.BURNT,
            Fate.BURNT,
            Cause.CACTUS,
            Fate.CACTUS,
            Cause.DESPAWNED,
            Fate.DESPAWNED,
            Cause.FELL,
            Fate.FELL,
            Cause.VOIDED,
            Fate.VOIDED);

    /** The counts for one kind of item at one position. */
    private static final class Balance {
        long start;
        long added;
        long drained;
        long made;
        long used;
        long held;
        long loose;

        /** What the build brought here, less what it took. */
        long net() {
            return held + drained - start - added;
        }
    }

    private record LossKey(Fate fate, Spot spot) {}

    private final World world;
    private final Build build;
    private final Containers containers;
    private final ItemLedger ledger;
    private final SavedLooseItems litter;
    private final Pos corner;
    private final Map<String, Map<Pos, Balance>> balances = new TreeMap<>();
    private final Map<LossKey, Sum> losses = new LinkedHashMap<>();

    ItemAudit(World world, Build build, Containers containers, ItemLedger ledger, Pos corner) {
        this.world = world;
        this.build = build;
        this.containers = containers;
        this.ledger = ledger;
        this.litter = new SavedLooseItems(ledger.litter);
        this.corner = corner;
    }

    static boolean isLoss(Cause cause) {
        return FATES.containsKey(cause);
    }

    ItemReport report(boolean settled) {
        build.blockEntities()
                .forEach((pos, data) -> ItemKind.tally(
                                Contents.of(BlockType.of(build.get(pos).id()), data)
                                        .items())
                        .forEach((item, count) -> balance(item, pos).start += count));
        ledger.stock.forEach((spot, count) -> balance(spot.item(), spot.at()).start += count);
        ledger.events.forEach(this::enter);
        boolean supplied = balances.values().stream()
                .flatMap(places -> places.values().stream())
                .anyMatch(balance -> balance.start + balance.added > 0);
        world.entities().all().forEach(body -> count(body, settled));
        if (!balances.isEmpty()) {
            world.find(part -> part.type().slots() > 0).forEach(cell -> count(cell, settled));
        }
        return new ItemReport(world.time(), accounts(), losses(), breakages(), supplied);
    }

    private void enter(ItemLedger.Key key, Sum sum) {
        Balance balance = balance(key.item(), key.at());
        balance.added += key.cause() == Cause.ADDED ? sum.count() : 0;
        balance.drained += key.cause() == Cause.REMOVED ? sum.count() : 0;
        balance.made += key.cause() == Cause.MADE ? sum.count() : 0;
        balance.used += key.cause() == Cause.USED ? sum.count() : 0;
        Fate fate = FATES.get(key.cause());
        if (fate != null) {
            lose(fate, key.item(), key.at(), sum);
        }
    }

    private void count(Body body, boolean settled) {
        Pos at = body.position().block();
        Map<String, Long> items =
                body instanceof DroppedItem loose ? litter.deductFrom(loose) : ItemKind.tally(body.items());
        items.forEach((item, count) -> {
            if (!(body instanceof DroppedItem dropped)) {
                balance(item, at).held += count;
            } else if (settled || dropped.ticksAtRest() >= PATIENCE) {
                long since = Math.max(0, world.time() - dropped.ticksAtRest());
                lose(dropped.isCaught() ? Fate.STUCK : Fate.LYING, item, at, new Sum(count, since, since));
            } else {
                balance(item, at).loose += count;
            }
        });
    }

    private void count(int cell, boolean settled) {
        Pos at = world.view().pos(cell);
        Map<String, Long> held = ItemKind.tally(world.view().contents(cell).items());
        boolean jammed = settled && !held.isEmpty() && isJammed(cell);
        held.forEach((item, count) -> {
            Balance balance = balance(item, at);
            long stuck = jammed ? Math.max(0, count - balance.start) : 0;
            balance.held += count - stuck;
            if (stuck > 0) {
                lose(Fate.STUCK, item, at, new Sum(stuck, world.time(), world.time()));
                balance.added = Math.max(0, balance.added - stuck);
            }
        });
    }

    /**
     * Whether a cell of a settled build has an unlocked hopper whose only way on is a container that is not full. One that
     * waits at a full container, a crafter or a furnace is a buffer.
     */
    private boolean isJammed(int cell) {
        Part part = world.view().at(cell);
        if (!part.is(Kind.HOPPER) || !part.isOn()) {
            return false;
        }
        Pos at = world.view().pos(cell);
        Pos ahead = at.step(part.facing());
        return (part.facing() == Direction.DOWN || !hasHopperBelow(at))
                && (isStore(ahead) || world.partAt(ahead).is(Kind.HOPPER))
                && !containers.isFull(ahead);
    }

    private List<Account> accounts() {
        return balances.entrySet().stream()
                .map(kind -> account(kind.getKey(), kind.getValue()))
                .filter(account -> traffic(account) > 0 || !account.ends().isEmpty())
                .sorted(Comparator.comparingLong(ItemAudit::traffic).reversed())
                .toList();
    }

    private static long traffic(Account account) {
        return account.in() + account.out() + account.made() + account.used();
    }

    private Account account(String item, Map<Pos, Balance> places) {
        long in = 0;
        long out = 0;
        long made = 0;
        long used = 0;
        List<End> ends = new ArrayList<>();
        for (Map.Entry<Pos, Balance> place : places.entrySet()) {
            Pos at = place.getKey();
            Balance balance = place.getValue();
            boolean source = balance.added > 0 || (isStore(at) && !ItemKind.isBox(containers.nameAt(at)));
            in += source ? Math.max(0, -balance.net()) : 0;
            out += isOutlet(at) ? Math.max(balance.drained, balance.net()) : balance.drained;
            made += balance.made;
            used += balance.used;
            ends.add(new End(containers.nameAt(at), at.plus(corner), balance.held - Math.max(0, balance.start)));
            ends.add(new End(End.DRAINED, at.plus(corner), balance.drained));
            ends.add(new End(End.LOOSE, at.plus(corner), balance.loose));
        }
        ends.removeIf(end -> end.count() <= 0);
        ends.sort(Comparator.comparingLong(End::count).reversed());
        return new Account(item, in, out, made, used, List.copyOf(ends));
    }

    private List<Loss> losses() {
        List<Loss> all = new ArrayList<>();
        losses.forEach((key, sum) -> all.add(new Loss(
                key.fate(),
                key.spot().item(),
                key.spot().at().plus(corner),
                sum.count(),
                sum.firstTick(),
                sum.lastTick())));
        all.sort(Comparator.comparingLong(Loss::count).reversed());
        return List.copyOf(all);
    }

    private List<Breakage> breakages() {
        Set<String> lost =
                losses.keySet().stream().map(key -> key.spot().item()).collect(Collectors.toSet());
        List<Breakage> all = new ArrayList<>();
        ledger.events.forEach((key, sum) -> {
            if (key.cause() == Cause.DROPPED && lost.contains(key.item())) {
                all.add(new Breakage(key.item(), key.at().plus(corner), sum.count(), sum.firstTick(), sum.lastTick()));
            }
        });
        return List.copyOf(all);
    }

    private void lose(Fate fate, String item, Pos at, Sum sum) {
        losses.merge(new LossKey(fate, new Spot(item, at)), sum, Sum::plus);
    }

    private Balance balance(String item, Pos at) {
        return balances.computeIfAbsent(item, first -> new TreeMap<>())
                .computeIfAbsent(containers.mainHalf(at), first -> new Balance());
    }

    /** Whether items go no further: from a store, or a hopper that points at no container, with no hopper or cart below. */
    private boolean isOutlet(Pos at) {
        Part part = world.partAt(at);
        boolean lastHopper = part.is(Kind.HOPPER) && !containers.existsAt(at.step(part.facing()));
        return (isStore(at) || lastHopper) && !hasHopperBelow(at) && !hasHopperCartBelow(at);
    }

    private boolean isStore(Pos at) {
        return Containers.isStore(world.partAt(at).state());
    }

    private boolean hasHopperCartBelow(Pos at) {
        return world.entities().within(Aabb.CUBE.moved(at.step(Direction.DOWN)), Body.class).stream()
                .anyMatch(body -> body.type().equals("hopper_minecart"));
    }

    private boolean hasHopperBelow(Pos at) {
        int cell = world.cell(at.x(), at.y(), at.z());
        return IntStream.of(Chest.first(world.view(), cell), Chest.second(world.view(), cell))
                .anyMatch(half -> world.view().at(half, Direction.DOWN).is(Kind.HOPPER));
    }
}
