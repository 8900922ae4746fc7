package dev.lamplighter.bench.hunt;

import dev.lamplighter.hunt.program.Source;
import dev.lamplighter.hunt.program.Verdict;
import dev.lamplighter.pipes.MapClass;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** A faulty solution, with what a hunt should say of it. */
public record Fault(String name, Source source, MapClass mapClass, Verdict verdict, Set<String> diagnosis) {
    /** Where the right programs and their faults are, from the top of the checkout. */
    public static final String FOLDER = "puzzles/src/test/resources/dev/lamplighter/hunt/solutions";

    /** Reads {@code faults.txt}, whose first lines describe it. */
    public static List<Fault> all(Path folder) throws IOException {
        return Stream.of(Files.readString(folder.resolve("faults.txt")).split("\n= ", -1))
                .skip(1)
                .map(entry -> parse(folder, entry.lines().toList()))
                .toList();
    }

    private static Fault parse(Path folder, List<String> lines) {
        List<String> heading = new ArrayList<>(List.of(lines.get(0).split(" \\| ?", -1)));
        MapClass mapClass =
                heading.size() == 5 ? MapClass.valueOf(heading.remove(1).toUpperCase(Locale.ROOT)) : MapClass.STRICT;
        String text = Source.read(folder.resolve(heading.get(0))).text();
        for (int i = 1; i + 1 < lines.size(); i += 2) {
            String old = lines.get(i).substring(1).strip();
            if (!text.contains(old) || text.indexOf(old) != text.lastIndexOf(old)) {
                throw new IllegalStateException(lines.get(0) + ": expected this text once: " + old);
            }
            text = text.replace(old, lines.get(i + 1).substring(1).strip());
        }
        return new Fault(
                heading.get(1),
                new Source(heading.get(0), folder, text),
                mapClass,
                Verdict.valueOf(heading.get(2)),
                heading.get(3).isEmpty() ? Set.of() : Set.of(heading.get(3).split(" ", -1)));
    }
}
