package dev.lamplighter.game.reference;

import dev.lamplighter.rules.Contents;
import dev.lamplighter.rules.ItemStack;
import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Part;
import dev.lamplighter.world.Direction;
import java.util.stream.IntStream;

/**
 * Containers that do something with their items: furnaces, brewing stands, composters and the like. That is not
 * modelled, so all that matters is whether an item could pass. One that is full, or has nothing to give, stops no run.
 */
final class Machines {
    // A furnace's slots.
    private static final int INPUT = 0;
    private static final int FUEL = 1;
    private static final int RESULT = 2;

    // A brewing stand's, after its three bottles.
    private static final int INGREDIENT = 3;
    private static final int POWDER = 4;

    private Machines() {}

    static boolean isMachine(Part part) {
        return part.is(Kind.WORKSTATION) || part.is(Kind.JUKEBOX) || part.is(Kind.COMPOSTER) || part.is(Kind.UNKNOWN);
    }

    static boolean mightTake(Part part, Contents contents, ItemStack stack, Direction travel) {
        boolean fromAbove = travel == Direction.DOWN;
        String item = stack.id();
        if (isFurnace(part)) {
            return contents.get(fromAbove ? INPUT : FUEL).takes(stack);
        }
        return switch (part.state().name()) {
            case "composter" -> fromAbove && part.state().getInt("level") < ComposterBehaviour.FULL;
            case "jukebox" -> contents.isEmpty() && item.contains("music_disc");
            case "chiseled_bookshelf" ->
                item.endsWith("book") && anySlot(contents, part.type().slots(), true);
            case "brewing_stand" -> {
                if (item.endsWith("potion") || item.endsWith("glass_bottle")) {
                    yield !fromAbove && anySlot(contents, INGREDIENT, true);
                }
                yield fromAbove
                        ? contents.get(INGREDIENT).takes(stack)
                        : item.endsWith("blaze_powder") && contents.get(POWDER).takes(stack);
            }
            default -> true;
        };
    }

    /** To a hopper below. */
    static boolean mightGive(Part part, Contents contents) {
        if (isFurnace(part)) {
            boolean couldSmelt =
                    part.state().isTrue("lit") || !contents.get(FUEL).isEmpty();
            return !contents.get(RESULT).isEmpty()
                    || contents.get(FUEL).id().endsWith("bucket")
                    || (couldSmelt && !contents.get(INPUT).isEmpty());
        }
        return switch (part.state().name()) {
            case "composter" -> part.state().getInt("level") > ComposterBehaviour.FULL;
            case "brewing_stand" -> anySlot(contents, INGREDIENT, false);
            default ->
                !contents.isEmpty()
                        || (part.is(Kind.UNKNOWN) && contents.saved().has("Items"));
        };
    }

    private static boolean isFurnace(Part part) {
        return part.is(Kind.WORKSTATION) && part.state().has("lit");
    }

    private static boolean anySlot(Contents contents, int slots, boolean empty) {
        return IntStream.range(0, slots).anyMatch(slot -> contents.get(slot).isEmpty() == empty);
    }
}
