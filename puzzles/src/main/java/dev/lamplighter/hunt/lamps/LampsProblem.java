package dev.lamplighter.hunt.lamps;

import dev.lamplighter.hunt.Problem;
import dev.lamplighter.hunt.Stage;
import dev.lamplighter.hunt.Theory;
import dev.lamplighter.input.InputException;
import dev.lamplighter.lamps.Part;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** The redstone puzzle, as a hunt sees it. */
public final class LampsProblem implements Problem<Layout> {
    private static final int RANDOM_PROBES = 24;

    @Override
    public List<Layout> designed(Stage stage) {
        return switch (stage) {
            case SAMPLES -> DesignedLayouts.samples();
            case TINY -> DesignedLayouts.tiny();
            case BOUNDARIES -> DesignedLayouts.boundaries();
            case LARGEST -> DesignedLayouts.largest();
            case THIN -> DesignedLayouts.thin();
            case SMALL -> DesignedLayouts.every(2, 2);
            case SAVED, RANDOM -> List.of();
        };
    }

    @Override
    public Layout random(Random random) {
        return RandomLayouts.next(random);
    }

    /** Situations are also set in the middle of a square map, where no mistake about the edges hides the others. */
    @Override
    public List<Layout> probes() {
        List<Layout> probes = new ArrayList<>(DesignedLayouts.samples());
        Stream.of(
                        "BL",
                        "LB",
                        "B/L",
                        "L/B",
                        "BLL",
                        "L",
                        "B.L",
                        "L.B",
                        "B/./L",
                        "L/./B",
                        "B.L-",
                        "BL./.../...",
                        ".../.../.BL",
                        "..../.BL./..../....")
                .map(Layout::of)
                .forEach(probes::add);
        for (Layout situation : DesignedLayouts.situations()) {
            int side = situation.width + 2;
            Layout framed = situation.map(side, side, piece -> piece.at(piece.x() + 1, piece.y() + 1));
            probes.add(framed);
            if (situation.all(Part.BLOCK).size() + situation.all(Part.LAMP).size() > 2 || situation.height > 1) {
                probes.add(framed.turned().reversed());
            }
        }
        Random random = new Random(0);
        Stream.generate(() -> RandomLayouts.tangled(random, 20))
                .limit(RANDOM_PROBES)
                .forEach(probes::add);
        return probes;
    }

    @Override
    public List<Theory<Layout>> theories(int count) {
        List<Theory<Layout>> theories = new ArrayList<>();
        for (List<LampMistake> mistakes : Theory.combinations(List.of(LampMistake.values()), count)) {
            Set<LampMistake> set = EnumSet.copyOf(mistakes);
            for (Habits habits : Habits.thatMatterTo(set)) {
                theories.add(new Theory<>(mistakes, layout -> MistakenFlow.forecast(layout, set, habits)));
            }
        }
        return theories;
    }

    @Override
    public Layout read(String source, String text) {
        Layout layout = Layout.parse(source, text);
        if (!layout.valid()) {
            throw new InputException(source, Words.message("saved.unfair", Layout.SIDE));
        }
        return layout;
    }
}
