package dev.lamplighter.mend;

import dev.lamplighter.mend.move.Fills;
import dev.lamplighter.rules.Contents;
import dev.lamplighter.rules.ItemStack;
import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Part;
import dev.lamplighter.text.Message;
import dev.lamplighter.world.Direction;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** What players call blocks, and how they say which way one is placed. */
final class Names {
    private static final Pattern UNCOUNTED =
            Pattern.compile(".*(air|dust|glass|wool|concrete|terracotta|stone|bricks|planks|obsidian|ice|sand|dirt)");

    private Names() {}

    static String noun(Part part) {
        return switch (part.kind()) {
            case DUST -> "dust";
            case TORCH -> "torch";
            case LAMP -> "lamp";
            default -> spaced(part.state().name());
        };
    }

    /** With its article: "a repeater", "an observer", "dust". */
    static Message one(Part part) {
        String noun = noun(part);
        if (UNCOUNTED.matcher(noun).matches()) {
            return Message.of(noun);
        }
        return Wording.say("aeiou".indexOf(noun.charAt(0)) < 0 ? "one.a" : "one.an", noun);
    }

    /** What a player must get right in placing it, as clauses that each begin with a comma. */
    static Message details(Part part, Contents contents) {
        return switch (part.kind()) {
            case REPEATER ->
                Wording.say("with.delay", pointing(part), part.state().get("delay"));
            case COMPARATOR ->
                Wording.say("with.mode", pointing(part), part.state().get("mode"));
            case TORCH, LEVER, BUTTON -> Wording.say("with.holder", holder(part));
            case OBSERVER -> Wording.say("with.watching", part.facing());
            case PISTON -> Wording.say("with.pointing", pointing(part));
            case HOPPER, DROPPER, DISPENSER ->
                Wording.say("with.pointing-items", pointing(part), items(part, contents));
            case CONTAINER, CHEST -> Wording.say("with.items", items(part, contents));
            default -> Message.of("");
        };
    }

    /** The way its output goes. The game's {@code facing} of a diode is the other way. */
    static Direction pointing(Part part) {
        return part.kind().isDiode() || part.is(Kind.OBSERVER) ? part.front() : part.facing();
    }

    static Message holder(Part part) {
        Direction side = Objects.requireNonNull(part.support());
        return side.isHorizontal() ? Wording.say("holder.side", side) : Wording.say("holder." + side);
    }

    static Message items(Part container, Contents contents) {
        List<String> kinds =
                Fills.stacks(container, contents).map(ItemStack::id).distinct().toList();
        if (kinds.isEmpty()) {
            return Wording.say("items.none");
        }
        int count = Fills.count(container, contents);
        int reading = Fills.reading(container, contents);
        return kinds.size() == 1
                ? Wording.say("items.alike", count, spaced(kinds.get(0)), reading)
                : Wording.say("items.mixed", count, reading);
    }

    private static String spaced(String id) {
        return id.replace("minecraft:", "").replace('_', ' ');
    }
}
