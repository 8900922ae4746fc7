package dev.lamplighter.verify.items;

import static dev.lamplighter.verify.items.Messages.message;

import dev.lamplighter.block.container.ItemStack;
import dev.lamplighter.circuit.netlist.InexactException;
import dev.lamplighter.engine.mixed.MixedSimulation;
import dev.lamplighter.game.Simulation;
import dev.lamplighter.game.items.Containers;
import dev.lamplighter.game.items.ItemCounter;
import dev.lamplighter.game.items.ItemHarness;
import dev.lamplighter.game.items.ItemKind;
import dev.lamplighter.game.items.ItemReport;
import dev.lamplighter.game.items.ItemText;
import dev.lamplighter.game.items.Pace;
import dev.lamplighter.game.items.Supply;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.spec.EntityPattern;
import dev.lamplighter.spec.ItemExpectation;
import dev.lamplighter.spec.ItemLot;
import dev.lamplighter.spec.ItemPlace;
import dev.lamplighter.spec.ItemStep;
import dev.lamplighter.spec.Port;
import dev.lamplighter.spec.yaml.Location;
import dev.lamplighter.text.Message;
import dev.lamplighter.verify.TestFailure.Mismatch;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.facts.Ids;
import java.text.NumberFormat;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Plays the steps of a test that act on items or entities, and checks what it expects of them. For one thread. */
public final class ItemDriver {
    private final Simulation simulation;

    /** Why the last step that failed did so, given the position that messages call the build's {@code 0 0 0}. */
    private @Nullable Function<Pos, Mismatch> failure;

    /** What each {@code rate} step found when it last passed, likewise. */
    private final Map<Location, Function<Pos, Message>> rates = new LinkedHashMap<>();

    public ItemDriver(Simulation simulation) {
        this.simulation = simulation;
    }

    /** The items of a simulation, which must be the reference engine's. */
    public static ItemHarness harness(Simulation simulation) {
        return reference(simulation).items();
    }

    private static ReferenceSimulation reference(Simulation simulation) {
        if (simulation instanceof ReferenceSimulation reference) {
            return reference;
        }
        throw InexactException.items();
    }

    /** What a port that counts items reads. */
    public static LongSupplier counter(Port port, Simulation simulation) {
        return new ItemCounter(
                harness(simulation).containers(),
                port.positions(),
                port.counted().orElseThrow());
    }

    /** What has become of a simulation's items, if there is anything to tell. */
    public static Optional<ItemReport> report(Simulation simulation, Pos corner) {
        if (simulation instanceof MixedSimulation mixed) {
            return Optional.of(mixed.itemReport(corner)).filter(ItemReport::isWorthShowing);
        }
        return simulation instanceof ReferenceSimulation reference
                ? Optional.of(reference.itemReport(corner)).filter(ItemReport::isWorthShowing)
                : Optional.empty();
    }

    /**
     * Plays a step.
     *
     * @param clock runs some game ticks
     * @return whether it passed; if not, {@link #mismatch} says why, given {@link ItemExpectation.StepPassed}
     */
    public boolean play(ItemStep step, LongConsumer clock) {
        ItemHarness harness = harness(simulation);
        if (step instanceof ItemStep.Put put) {
            return each(put.into()).stream().allMatch(pos -> put(put, pos));
        } else if (step instanceof ItemStep.Rate rate) {
            return measure(rate, clock);
        } else if (step instanceof ItemStep.Feed feed) {
            each(feed.into()).forEach(pos -> harness.feed(pos, supplies(feed.items(), Supply.ENDLESS), feed.pace()));
        } else if (step instanceof ItemStep.Drain drain) {
            long count = drain.items().count().orElse(Supply.ENDLESS);
            each(drain.from()).forEach(pos -> harness.drain(pos, drain.items().kind(), count, drain.pace()));
        } else if (step instanceof ItemStep.Drop drop) {
            harness.drop(drop.at(), supplies(drop.items(), drop.pace().hasRate() ? Supply.ENDLESS : 1), drop.pace());
        } else if (step instanceof ItemStep.Collect collect) {
            each(collect.into()).forEach(pos -> harness.collect(collect.from(), pos));
        } else if (step instanceof ItemStep.Summon summon) {
            simulation.summon(summon.entity().toEntity());
        } else {
            simulation.kill(((ItemStep.Kill) step).type());
        }
        return true;
    }

    /** A sentence for each {@code rate} step that has passed, with the rate that it measured. */
    public List<Message> measuredRates(Pos corner) {
        return rates.values().stream().map(rate -> rate.apply(corner)).toList();
    }

    public boolean meets(ItemExpectation wanted) {
        return mismatch(wanted, Pos.ZERO).isEmpty();
    }

    /** How the world differs from what is expected, if it does. Messages call the build's {@code 0 0 0} {@code corner}. */
    public Optional<Mismatch> mismatch(ItemExpectation wanted, Pos corner) {
        if (wanted instanceof ItemExpectation.StepPassed) {
            return Optional.ofNullable(failure).map(why -> why.apply(corner));
        }
        if (wanted instanceof ItemExpectation.Holds holds) {
            return new ContentsCheck(harness(simulation).containers(), holds).mismatch(corner);
        }
        if (wanted instanceof ItemExpectation.NoneLost none) {
            return losses(none, corner);
        }
        EntityCheck entities = new EntityCheck(reference(simulation).entities(), corner);
        return wanted instanceof ItemExpectation.EntityAt at
                ? entities.mismatch(at)
                : entities.mismatch((ItemExpectation.EntityCount) wanted);
    }

    private Optional<Mismatch> losses(ItemExpectation.NoneLost wanted, Pos corner) {
        List<ItemReport.Loss> losses = reference(simulation).itemReport(corner).losses().stream()
                .filter(loss ->
                        wanted.kind().equals(ItemKind.ALL) || wanted.kind().includes(loss.item()))
                .toList();
        if (losses.isEmpty()) {
            return Optional.empty();
        }
        long count = losses.stream().mapToLong(ItemReport.Loss::count).sum();
        ItemReport.Loss first = Collections.min(losses, Comparator.comparingLong(ItemReport.Loss::firstTick));
        Message message = message(
                "lost.some",
                wanted.toString(),
                count,
                first.item(),
                ItemReportText.fate(first.fate()),
                first.at(),
                first.firstTick());
        return Optional.of(new Mismatch(wanted.toString(), count + " lost", Optional.empty(), message));
    }

    private boolean put(ItemStep.Put step, Pos pos) {
        ItemHarness harness = harness(simulation);
        int slot = step.slot().orElse(0);
        for (Supply supply : supplies(step.items(), 1)) {
            long left = step.slot().isEmpty() ? harness.put(pos, supply) : supply.count();
            for (Iterator<ItemStack> stacks = supply.stacks().iterator();
                    step.slot().isPresent() && stacks.hasNext();
                    slot++) {
                ItemStack stack = stacks.next();
                if (!harness.put(pos, slot, stack)) {
                    break;
                }
                left -= stack.count();
            }
            if (left > 0) {
                noRoom(supply, left, pos, step.slot().isPresent() ? OptionalInt.of(slot) : OptionalInt.empty());
                return false;
            }
        }
        return true;
    }

    private void noRoom(Supply supply, long left, Pos pos, OptionalInt slot) {
        Containers containers = harness(simulation).containers();
        String item = Ids.shortened(supply.item().id());
        String key = !containers.existsAt(pos) ? "put.nowhere" : slot.isPresent() ? "put.slot" : "put.full";
        String held = ItemText.of(containers.stacksAt(List.of(pos)));
        failure = corner -> new Mismatch(
                "room for " + supply.count() + " " + item,
                "room for " + (supply.count() - left),
                Optional.empty(),
                message(key, containers.nameAt(pos), pos.plus(corner), left, item, held, slot.orElse(0)));
    }

    private boolean measure(ItemStep.Rate rate, LongConsumer clock) {
        ItemHarness harness = harness(simulation);
        List<Pos> positions = rate.of().positions();
        long before = harness.delivered(positions, rate.items());
        clock.accept(rate.ticks());
        long change = harness.delivered(positions, rate.items()) - before;
        double measured = Pace.perHour(Math.abs(change), rate.ticks());
        String kind = rate.items().equals(ItemKind.ALL) ? "items" : rate.items().name();
        Message found = message(
                change == 0 ? "rate.none" : change > 0 ? "rate.arrived" : "rate.left",
                rounded(measured),
                Math.abs(change),
                kind,
                ItemText.time(rate.ticks()));
        if (rate.accepts(measured)) {
            rates.put(rate.where(), corner -> message("rate.passed", rate.of().shown(corner), found));
            return true;
        }
        Message wanted = rate.percent().isPresent()
                ? message(
                        "rate.within",
                        rounded(rate.perHour()),
                        EntityPattern.print(rate.percent().getAsDouble()))
                : message("rate.at-least", rounded(rate.perHour()));
        failure = corner -> Mismatch.inContainer(
                EntityPattern.print(rate.perHour()) + "/h",
                Math.round(measured) + "/h",
                positions.get(0),
                message(change == 0 ? "rate.stopped" : "rate.wrong", rate.of().shown(corner), wanted, found));
        return false;
    }

    /** A slow rate, such as one of boxes, keeps a decimal. */
    private static String rounded(double perHour) {
        NumberFormat format = NumberFormat.getInstance(Locale.ROOT);
        format.setMaximumFractionDigits(perHour < 1000 ? 1 : 0);
        return format.format(perHour);
    }

    private List<Pos> each(ItemPlace place) {
        return harness(simulation).containers().distinct(place.positions());
    }

    private static List<Supply> supplies(List<ItemLot> lots, long usualCount) {
        return lots.stream().map(lot -> lot.supply(usualCount)).toList();
    }
}
