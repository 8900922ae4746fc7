package dev.lamplighter.diagnose.explain;

import static dev.lamplighter.diagnose.Messages.message;

import dev.lamplighter.block.Feed;
import dev.lamplighter.block.Feeds;
import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.container.Chest;
import dev.lamplighter.block.container.ItemStack;
import dev.lamplighter.diagnose.InspectedBuild;
import dev.lamplighter.diagnose.Messages;
import dev.lamplighter.game.items.Containers;
import dev.lamplighter.game.items.ItemKind;
import dev.lamplighter.game.items.ItemText;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.text.Message;
import dev.lamplighter.work.UndecidedException;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Entity;
import dev.lamplighter.world.Pos;
import dev.lamplighter.world.facts.Ids;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a container holds, and why its items are moving or are not, in words. */
final class ContainerSentences {
    private final InspectedBuild build;
    private final Containers containers;
    private final List<Message> sentences = new ArrayList<>();

    private ContainerSentences(InspectedBuild build) {
        this.build = build;
        this.containers = new ReferenceSimulation(build.saved()).items().containers();
    }

    /** About the block at a position, which they call {@code subject}, or if that has no slots, about any minecarts there. */
    static List<Message> about(InspectedBuild build, Pos pos, Message subject) {
        int cell = build.grid().cell(pos);
        if (build.at(cell).type().slots() == 0) {
            return aboutCarts(build, pos);
        }
        if (build.grid().contents(cell).holdsLoot()) {
            return List.of(message("items.loot", subject));
        }
        try {
            ContainerSentences all = new ContainerSentences(build);
            all.describe(cell, pos, subject);
            return all.sentences;
        } catch (UndecidedException besideTheUnknown) {
            return List.of(
                    message(
                            "items.holds",
                            subject,
                            ItemText.of(build.grid().contents(cell).items())),
                    message("items.unknown"));
        }
    }

    /** None if there is no chest or hopper minecart at the position. */
    static List<Message> aboutCarts(InspectedBuild build, Pos pos) {
        List<Entity> carts = build.saved().entities().stream()
                .filter(entity -> entity.pos().equals(pos) && entity.id().matches(".*(chest|hopper)_minecart"))
                .toList();
        if (carts.isEmpty()) {
            return List.of();
        }
        try {
            ContainerSentences all = new ContainerSentences(build);
            all.describeCarts(carts, pos);
            return all.sentences;
        } catch (UndecidedException besideTheUnknown) {
            return List.of(message("items.unknown"));
        }
    }

    private void describeCarts(List<Entity> carts, Pos pos) {
        List<ItemStack> held = containers.stacksAt(List.of(pos));
        sentences.add(
                carts.size() == 1
                        ? holds(message("items.the", name(pos)), pos)
                        : message("items.carts", carts.size(), build.place(pos), ItemText.of(held)));
        if (carts.stream()
                .allMatch(cart -> cart.data().has("Enabled") && cart.data().getInt("Enabled") == 0)) {
            sentences.add(message("items.cart.locked", carts.size()));
        }
        if (!held.isEmpty()) {
            describeBelow(build.grid().cell(pos), pos);
        }
    }

    private Message holds(Message subject, Pos pos) {
        return message(
                containers.isFull(pos) ? "items.holds.full" : "items.holds",
                subject,
                ItemText.of(containers.stacksAt(List.of(pos))));
    }

    private void describe(int cell, Pos pos, Message subject) {
        List<ItemStack> held = containers.stacksAt(List.of(pos));
        sentences.add(holds(subject, pos));
        Part part = build.at(cell);
        if (part.is(Kind.HOPPER)) {
            waiting(cell, message("items.it")).ifPresent(sentences::add);
            Pos above = pos.step(Direction.UP);
            if (!containers.offered(above).isEmpty()) {
                passing(above, pos, Direction.DOWN, containers.offered(above), part.isOn());
            }
        }
        if (held.isEmpty()) {
            return;
        }
        if (part.is(Kind.DROPPER) || part.is(Kind.DISPENSER) || part.is(Kind.CRAFTER)) {
            sentences.add(message(part.isOn() ? "items.trigger.held" : "items.trigger"));
        }
        if (part.is(Kind.HOPPER) || part.is(Kind.DROPPER)) {
            Pos ahead = pos.step(part.facing());
            if (containers.existsAt(ahead)) {
                passing(pos, ahead, part.facing(), held, part.is(Kind.HOPPER) && part.isOn());
            } else if (part.is(Kind.HOPPER)) {
                sentences.add(message("items.dead-end", name(ahead)));
            }
        }
        describeBelow(cell, pos);
    }

    private void describeBelow(int cell, Pos pos) {
        Grid grid = build.grid();
        List<Integer> hoppers = Stream.of(Chest.first(grid, cell), Chest.second(grid, cell))
                .distinct()
                .map(half -> grid.step(half, Direction.DOWN))
                .filter(below -> build.at(below).is(Kind.HOPPER))
                .toList();
        if (hoppers.isEmpty() && Containers.isStore(build.at(cell).state())) {
            sentences.add(message("items.no-hopper"));
        }
        boolean describedAlready =
                build.at(cell).is(Kind.HOPPER) && build.at(cell).facing() == Direction.DOWN;
        for (int hopper : hoppers) {
            waiting(hopper, message("items.below", build.name(hopper))).ifPresent(sentences::add);
            if (!describedAlready && !containers.offered(pos).isEmpty()) {
                passing(
                        pos,
                        grid.pos(hopper),
                        Direction.DOWN,
                        containers.offered(pos),
                        build.at(hopper).isOn());
            }
        }
    }

    /** Why a hopper will do nothing in the next game tick, whatever is on offer. */
    private Optional<Message> waiting(int hopper, Message subject) {
        if (!build.at(hopper).isOn()) {
            List<Feed> causes = DecidingFeeds.deciding(build.grid(), Feeds.of(build.grid(), hopper));
            return Optional.of(
                    Feeds.strength(causes) > 0
                            ? message("items.locked", subject, new CauseSentences(build).feeding(causes))
                            : message("items.locked.stale", subject));
        }
        int cooldown = build.saved().block(build.grid().pos(hopper)).data().getInt("TransferCooldown");
        return cooldown > 1 ? Optional.of(message("items.cooling", subject, cooldown)) : Optional.empty();
    }

    /** Says why none of some stacks gets from one container to another, or else, if {@code moving}, which does. */
    private void passing(Pos from, Pos to, Direction travel, List<ItemStack> stacks, boolean moving) {
        Optional<ItemStack> fitting = stacks.stream()
                .filter(stack -> containers.hasRoom(to, stack, travel))
                .findFirst();
        if (fitting.isEmpty()) {
            String key = containers.isFull(to)
                    ? "items.full"
                    : containers.hasEmptySlot(to) ? "items.refused" : "items.filtered";
            sentences.add(message(
                    key,
                    name(from),
                    name(to),
                    kinds(stacks),
                    kinds(containers.stacksAt(List.of(to)).stream()
                            .filter(stack -> !stack.isFull())
                            .toList())));
        } else if (moving) {
            sentences.add(message(
                    "items.passes",
                    name(from),
                    name(to),
                    Ids.shortened(fitting.get().id())));
        }
    }

    private static Message kinds(List<ItemStack> stacks) {
        return stacks.isEmpty()
                ? Message.of("")
                : Messages.some(
                        stacks.stream().map(ContainerSentences::kind).distinct().toList());
    }

    /** A renamed item does not stack with a plain one, which is how a filter's spare slots are blocked. */
    private static String kind(ItemStack stack) {
        boolean plain = ItemKind.isBox(stack.id()) || stack.isSameItem(ItemStack.of(stack.id(), 1));
        return Ids.shortened(stack.id()) + (plain ? "" : " (with a name or other data)");
    }

    private Message name(Pos pos) {
        return message("named", containers.nameAt(pos).replace('_', ' '), build.place(pos));
    }
}
