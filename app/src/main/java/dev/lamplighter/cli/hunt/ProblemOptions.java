package dev.lamplighter.cli.hunt;

import dev.lamplighter.input.InputException;
import dev.lamplighter.judge.folder.ProblemCollection;
import dev.lamplighter.judge.folder.ProblemFiles;
import dev.lamplighter.puzzle.PuzzleKind;
import java.io.File;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where a problem's files are. */
final class ProblemOptions {
    private static final String CHECKOUT_VARIABLE = "LAMPLIGHTER_PROBLEMS";

    private static final Pattern NUMBER =
            Pattern.compile("(?i)(?:.*(?:acmicpc\\.net/problem|boj\\.kr)/|(?:boj|백준)[ _-]?)?(\\d+)[번/]?");

    private static final Map<String, PuzzleKind> BUILT_IN = Map.of(
            "redstone", PuzzleKind.REDSTONE,
            "28291", PuzzleKind.REDSTONE,
            "레드스톤", PuzzleKind.REDSTONE,
            "pipes", PuzzleKind.PIPES,
            "2931", PuzzleKind.PIPES,
            "가스관", PuzzleKind.PIPES);

    @Option(
            names = "--problems",
            paramLabel = "FOLDER",
            description =
                    "A checkout of testcase-ac, to find a number or a title in (default: " + CHECKOUT_VARIABLE + ").")
    private @Nullable Path checkout;

    @Option(names = "--right", paramLabel = "FILE", description = "A right solution, such as a brute force.")
    private List<Path> rights = new ArrayList<>();

    @Option(names = "--sample", paramLabel = "FILE", description = "A valid input.")
    private List<Path> samples = new ArrayList<>();

    @Option(
            names = "--generator",
            paramLabel = "FILE",
            description = "A program that prints an input for the seed in its argument.")
    private List<Path> generators = new ArrayList<>();

    @Option(names = "--validator", paramLabel = "FILE", description = "A program that exits with 0 on a valid input.")
    private @Nullable Path validator;

    @Option(
            names = "--checker",
            paramLabel = "FILE",
            description = "A program that judges an output, as testlib's checkers do.")
    private @Nullable Path checker;

    /** Returns the number in a name such as boj1158, 1158번 or the problem's link, unless a folder has that name. */
    static String plainName(String name) {
        Matcher number = NUMBER.matcher(Normalizer.normalize(name, Normalizer.Form.NFC));
        return number.matches() && !new File(name).exists() ? number.group(1) : name;
    }

    static Optional<PuzzleKind> builtIn(String name) {
        return Optional.ofNullable(
                BUILT_IN.get(Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT)));
    }

    /** Returns true if any file of a problem was named. */
    boolean namesFiles() {
        return !named().equals(ProblemFiles.NONE);
    }

    private ProblemFiles named() {
        return new ProblemFiles(
                ProblemFiles.NONE.metadata(),
                rights,
                samples,
                generators,
                List.of(),
                Optional.ofNullable(validator),
                Optional.ofNullable(checker));
    }

    Optional<ProblemCollection> collection(Map<String, String> environment) {
        return Optional.ofNullable(checkout)
                .or(() -> Optional.ofNullable(environment.get(CHECKOUT_VARIABLE))
                        .filter(value -> !value.isBlank())
                        .map(Path::of))
                .map(ProblemCollection::new);
    }

    /** Returns the files of the problem with this folder, number or title, if it has one, with those that were named. */
    ProblemFiles files(Optional<String> name, Map<String, String> environment) {
        Optional<Path> folder = name.map(given -> folder(given, environment));
        ProblemFiles files =
                folder.map(ProblemFiles::in).orElse(ProblemFiles.NONE).with(named());
        if (folder.isEmpty() && rights.isEmpty()) {
            throw new InputException("", Messages.message("right.missing"));
        }
        files.requireEnough(folder.map(Path::toString).orElse("--right"));
        return files;
    }

    /** People keep their solutions in folders named by the problems' numbers, so such a folder must hold a problem. */
    private Path folder(String name, Map<String, String> environment) {
        Optional<ProblemCollection> collection = collection(environment);
        File here = new File(name);
        if (here.isDirectory()
                && (collection.isEmpty()
                        || namesFiles()
                        || !name.matches("[^/\\\\.]+")
                        || ProblemCollection.isProblem(here.toPath()))) {
            return here.toPath();
        }
        if (here.isFile()) {
            throw new InputException(name, Messages.message("problem.file"));
        }
        return collection.orElseThrow(() -> unknown(name)).find(name, BUILT_IN.keySet());
    }

    private static InputException unknown(String name) {
        return new InputException(
                name,
                ProblemCollection.nearest(name, BUILT_IN.keySet())
                        .map(near -> Messages.message("problem.near", CHECKOUT_VARIABLE, near))
                        .orElseGet(() -> Messages.message("problem.unknown", CHECKOUT_VARIABLE)));
    }
}
