package dev.lamplighter.diagnose;

import dev.lamplighter.block.BlockView;
import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.container.Container;
import dev.lamplighter.block.container.Contents;
import dev.lamplighter.block.container.ItemStack;
import dev.lamplighter.text.Message;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.facts.Terms;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** What players call blocks, and how they say which way one is placed. */
public final class BlockPhrases {
    private static final Pattern UNCOUNTED =
            Pattern.compile(".*(air|dust|glass|wool|concrete|terracotta|stone|bricks|planks|obsidian|ice|sand|dirt)");

    private BlockPhrases() {}

    public static Message noun(Part part) {
        return Terms.of(part.family().noun(part));
    }

    /** With its article: "a repeater", "an observer", "dust". */
    public static Message one(Part part) {
        String noun = noun(part).toString();
        if (UNCOUNTED.matcher(noun).matches()) {
            return noun(part);
        }
        return Messages.message("aeiou".indexOf(noun.charAt(0)) < 0 ? "one.a" : "one.an", noun(part));
    }

    /** Such as "a repeater, pointing east, delay 1". */
    public static Message described(BlockView view, int cell) {
        return Messages.message("described", one(view.at(cell)), details(view.at(cell), view.contents(cell)));
    }

    /** What a player must get right in placing it, as clauses that each begin with a comma. */
    public static Message details(Part part, Contents contents) {
        return switch (part.kind()) {
            case REPEATER ->
                Messages.message("with.delay", pointing(part), part.state().get("delay"));
            case COMPARATOR ->
                Messages.message(
                        "with.mode", pointing(part), Terms.of(part.state().get("mode")));
            case TORCH, LEVER, BUTTON -> Messages.message("with.holder", holder(part));
            case OBSERVER -> Messages.message("with.watching", Terms.of(part.facing()));
            case PISTON -> Messages.message("with.pointing", pointing(part));
            case HOPPER, DROPPER, DISPENSER ->
                Messages.message("with.pointing-items", pointing(part), items(part, contents));
            case CONTAINER, CHEST -> Messages.message("with.items", items(part, contents));
            default -> Message.of("");
        };
    }

    /** The way its output goes. The game's {@code facing} of a diode is the other way. */
    public static Message pointing(Part part) {
        return Terms.of(part.kind().isDiode() || part.is(Kind.OBSERVER) ? part.front() : part.facing());
    }

    public static Message holder(Part part) {
        Direction side = Objects.requireNonNull(part.support());
        return side.isHorizontal()
                ? Messages.message("holder.side", Terms.of(side))
                : Messages.message("holder." + side);
    }

    public static Message items(Part container, Contents contents) {
        List<String> kinds =
                contents.items().stream().map(ItemStack::id).distinct().toList();
        if (kinds.isEmpty()) {
            return Messages.message("items.none");
        }
        int count = contents.count();
        int reading = Container.readingOf(container, contents);
        return kinds.size() == 1
                ? Messages.message("items.alike", count, Terms.of(spaced(kinds.get(0))), reading)
                : Messages.message("items.mixed", count, reading);
    }

    public static Message stack(ItemStack stack) {
        return stack.isEmpty()
                ? Messages.message("items.none")
                : Messages.message("items.stack", stack.count(), Terms.of(spaced(stack.id())));
    }

    private static String spaced(String id) {
        return id.replace("minecraft:", "").replace('_', ' ');
    }
}
