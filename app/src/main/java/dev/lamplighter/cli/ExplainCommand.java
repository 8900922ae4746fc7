package dev.lamplighter.cli;

import dev.lamplighter.input.InputException;
import dev.lamplighter.json.Json;
import dev.lamplighter.report.Explanation;
import dev.lamplighter.report.Place;
import dev.lamplighter.subject.Focus;
import dev.lamplighter.subject.Input;
import dev.lamplighter.subject.PipesPuzzle;
import dev.lamplighter.subject.Subject;
import dev.lamplighter.subject.Subjects;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "explain",
        description = "Say why one cell is in its state: the chain back to a source, or to the break.",
        footer = {
            "  lamplighter explain examples/puzzles/dark-lamp.txt --at \"12 4\"",
            "  lamplighter explain examples/puzzles/gap.txt --at \"3 5\" --picture route.png"
        })
final class ExplainCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", arity = "0..1", description = "A puzzle; - or none for standard input.")
    private List<String> files = List.of();

    @Option(
            names = "--at",
            required = true,
            paramLabel = "PLACE",
            description = "\"X Y\" from 0 in a circuit, \"ROW COLUMN\" from 1 in a pipes map.")
    private String at = "";

    @Option(names = "--json", description = "Print a JSON object.")
    private boolean json;

    @Mixin
    private PictureOptions pictures = new PictureOptions();

    @Override
    public Integer call() {
        pictures.validate(files);
        Place place = place(at);
        return EachFile.run(files, terminal(), file -> explain(file, place));
    }

    private int explain(String file, Place place) {
        try (Input input = Input.open(file, terminal().in())) {
            Subject subject = Subjects.read(input);
            Explanation explanation = subject.explain(place);
            pictures.save(subject, Focus.of(explanation), terminal());
            if (json) {
                terminal()
                        .print(Json.object()
                                .with("file", file)
                                .with("kind", subject.kind())
                                .with("at", explanation.at())
                                .with("on", explanation.on())
                                .with("summary", explanation.summary())
                                .with("chain", explanation.chain()));
            } else {
                Listing listing = new Listing(terminal().out(), pictures.style(terminal()));
                listing.drawing(subject, Focus.of(explanation));
                listing.explanation(explanation, !(subject instanceof PipesPuzzle));
            }
            return Exit.OK;
        }
    }

    /** Reads "3 4", and also "3,4" and JSON's "[3, 4]". */
    private static Place place(String text) {
        String numbers = text.replaceAll("[\\s,()\\[\\]]+", " ").strip();
        if (!numbers.matches("-?\\d{1,9}( -?\\d{1,9}){1,2}")) {
            throw new InputException("--at", Words.message("at.form", text));
        }
        return Place.of(Arrays.stream(numbers.split(" ", -1))
                .mapToInt(Integer::parseInt)
                .toArray());
    }
}
