package dev.lamplighter.verify.items;

import static dev.lamplighter.verify.items.Messages.message;

import dev.lamplighter.block.container.ItemStack;
import dev.lamplighter.game.items.Containers;
import dev.lamplighter.game.items.ItemKind;
import dev.lamplighter.game.items.ItemText;
import dev.lamplighter.spec.ItemExpectation;
import dev.lamplighter.spec.ItemLot;
import dev.lamplighter.text.Message;
import dev.lamplighter.verify.TestFailure.Mismatch;
import dev.lamplighter.world.Pos;
import java.util.List;
import java.util.Optional;

/** Compares what some containers hold with what a test expects. */
record ContentsCheck(Containers containers, ItemExpectation.Holds wanted) {

    /** Messages call the build's {@code 0 0 0} {@code corner}. */
    Optional<Mismatch> mismatch(Pos corner) {
        List<Pos> positions = wanted.place().positions();
        List<ItemStack> stacks = containers.stacksAt(positions);
        Pos first = positions.get(0);
        boolean absent = positions.stream().noneMatch(containers::existsAt);
        if (!absent
                && wanted.items().stream().allMatch(lot -> isMet(lot, stacks))
                && (!wanted.only() || stacks.stream().allMatch(this::isListed))) {
            return Optional.empty();
        }
        String actual = absent ? containers.nameAt(first) : ItemText.of(stacks);
        Message message = message(
                absent ? "holds.nowhere" : "holds.wrong",
                wanted.place().shown(corner),
                wanted.wanted(),
                actual,
                first.plus(corner));
        return Optional.of(Mismatch.inContainer(wanted.wanted(), actual, first, message));
    }

    private boolean isMet(ItemLot lot, List<ItemStack> stacks) {
        long found = stacks.stream()
                .mapToLong(stack -> lot.contents().isEmpty()
                        ? lot.kind().countIn(stack)
                        : isSuchABox(lot, stack) ? stack.count() : 0)
                .sum();
        return (wanted.atLeast() || lot.count().isEmpty())
                ? found >= lot.count().orElse(1)
                : found == lot.count().getAsLong();
    }

    /** Which slots the contents are in makes no difference. */
    private static boolean isSuchABox(ItemLot lot, ItemStack stack) {
        return lot.kind().includes(stack.id())
                && ItemKind.tally(stack.contents())
                        .equals(ItemKind.tally(lot.contentStacks().toList()));
    }

    /** A box need not be listed itself if it holds something, and all of that is. */
    private boolean isListed(ItemStack stack) {
        List<ItemStack> inside =
                stack.contents().stream().filter(one -> !one.isEmpty()).toList();
        return wanted.items().stream()
                        .anyMatch(lot ->
                                lot.contents().isEmpty() ? lot.kind().includes(stack.id()) : isSuchABox(lot, stack))
                || (!inside.isEmpty() && inside.stream().allMatch(this::isListed));
    }
}
