package dev.lamplighter.diagnose;

import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.text.Catalog;
import dev.lamplighter.text.Message;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.facts.Terms;
import java.util.List;

/** This package's sentences, and what players call blocks and their states. */
public final class Messages {
    private static final Catalog CATALOG = new Catalog(name -> Messages.class.getResourceAsStream(name));
    private static final int LISTED = 4;

    private Messages() {}

    public static Message message(String key, Object... values) {
        return CATALOG.message(key, values);
    }

    static String noun(Part part) {
        return part.family().noun(part);
    }

    /** A face of the build's box. */
    public static Message face(Direction side) {
        return side.isHorizontal() ? message("face.side", Terms.of(side)) : message("face." + side);
    }

    /** Such as "is lit". */
    public static Message state(Part part) {
        if (part.is(Kind.DUST) || (part.is(Kind.COMPARATOR) && part.isOn())) {
            return part.output() > 0 || part.isOn()
                    ? message("state.strength", part.output())
                    : message("state.plain.off");
        }
        String family = switch (part.kind()) {
            case LAMP -> "lamp";
            case TORCH -> "torch";
            case PISTON -> "piston";
            case HOPPER -> "hopper";
            case BUTTON, PLATE -> "button";
            case LEVER, REPEATER, COMPARATOR, OBSERVER -> "plain";
            default -> "powered";
        };
        return message("state." + family + (part.isOn() || part.output() > 0 ? ".on" : ".off"));
    }

    /** The first few of a list, and a count of the rest. */
    public static Message some(List<?> items) {
        return some(items, LISTED);
    }

    public static Message some(List<?> items, int most) {
        int last = items.size() - 1;
        if (items.size() > most) {
            return message("list.more", List.copyOf(items.subList(0, most - 1)), items.size() - most + 1);
        }
        return last == 0
                ? message("list.one", items.get(0))
                : message("list.all", List.copyOf(items.subList(0, last)), items.get(last));
    }

    /** Sentences one after another. */
    public static Message paragraph(List<Message> sentences) {
        return sentences.stream().reduce((a, b) -> message("joined", a, b)).orElseThrow();
    }
}
