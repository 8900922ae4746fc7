package dev.lamplighter.judge.folder;

import dev.lamplighter.input.InputException;
import dev.lamplighter.input.scan.FileErrors;
import dev.lamplighter.input.scan.TextDecoder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The files of one problem.
 *
 * @param metadata its limits, and what else is known of it
 * @param rights solutions that are taken to be right
 * @param tests inputs; the answer to {@code x.in}, if there is one, is in {@code x.out}
 * @param generators programs that print an input for the seed in their first argument
 * @param singleGenerators programs that print one large input
 * @param validator the program that exits with 0 for a valid input
 * @param checker the program that judges an output, as testlib's do
 */
public record ProblemFiles(
        ProblemMetadata metadata,
        List<Path> rights,
        List<Path> tests,
        List<Path> generators,
        List<Path> singleGenerators,
        Optional<Path> validator,
        Optional<Path> checker) {

    public static final ProblemFiles NONE = new ProblemFiles(
            ProblemMetadata.NONE, List.of(), List.of(), List.of(), List.of(), Optional.empty(), Optional.empty());

    /** Reads a folder in the layout of testcase-ac. Any file may be missing. */
    public static ProblemFiles in(Path folder) {
        List<Path> files = list(folder);
        String source = "[^.]*(\\.(?!out$|exe$|class$|o$|bak$)[^.]+)+(?<!~)";
        return new ProblemFiles(
                ProblemMetadata.in(folder),
                named(files, "correct" + source),
                Stream.concat(
                                named(files, "sample.*\\.in(\\.txt)?").stream(),
                                named(files, "(?!sample)(.*\\.in(\\.txt)?|testcase(?!.*\\.out).*)").stream())
                        .toList(),
                named(files, "generator" + source),
                named(files, "singlegen" + source),
                named(files, "validator\\.(cpp|py)").stream().findFirst(),
                named(files, "checker\\.(cpp|py)").stream().findFirst());
    }

    static List<Path> list(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (IOException e) {
            throw FileErrors.reading(folder.toString(), e);
        }
    }

    private static List<Path> named(List<Path> files, String pattern) {
        return files.stream()
                .filter(file -> String.valueOf(file.getFileName()).matches(pattern) && !Files.isDirectory(file))
                .toList();
    }

    /** Returns these files with more tests and generators, and with the other's programs in place of their own. */
    public ProblemFiles with(ProblemFiles other) {
        return new ProblemFiles(
                metadata,
                other.rights.isEmpty() ? rights : other.rights,
                Stream.concat(other.tests.stream(), tests.stream()).toList(),
                Stream.concat(other.generators.stream(), generators.stream()).toList(),
                singleGenerators,
                other.validator.or(this::validator),
                other.checker.or(this::checker));
    }

    /** Throws an input error if a hunt could not work with these files. */
    public void requireEnough(String name) {
        boolean inputs = metadata.outputOnly() || validator.isPresent() || givesInputs();
        if (rights.isEmpty() || !inputs) {
            throw new InputException(
                    name, Messages.message(rights.isEmpty() ? inputs ? "lacks.right" : "lacks.all" : "lacks.inputs"));
        }
        if (metadata.needsChecker() && checker.isEmpty()) {
            throw new InputException(name, Messages.message("lacks.checker"));
        }
    }

    boolean givesInputs() {
        return Stream.of(tests, generators, singleGenerators).anyMatch(list -> !list.isEmpty());
    }

    /** Returns every file, the answers to the tests included. */
    public Stream<Path> all() {
        return Stream.of(
                        rights.stream(),
                        tests.stream(),
                        tests.stream().flatMap(test -> answerTo(test).stream()),
                        generators.stream(),
                        singleGenerators.stream(),
                        validator.stream(),
                        checker.stream())
                .flatMap(files -> files);
    }

    static Optional<Path> answerTo(Path test) {
        String name = String.valueOf(test.getFileName());
        return Optional.of(test.resolveSibling(name.replaceFirst("\\.in(?=$|\\.)", ".out")))
                .filter(answer -> !answer.equals(test) && Files.isRegularFile(answer));
    }

    /** Reads a test, an answer or the metadata. */
    public static String read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(file.toString(), in);
        } catch (IOException e) {
            throw FileErrors.reading(file.toString(), e);
        }
    }

    public static String read(String name, InputStream in) throws IOException {
        int most = Math.toIntExact(HelperBuilder.LIMITS.output());
        byte[] bytes = in.readNBytes(most + 1);
        if (bytes.length > most) {
            throw new InputException(name, Messages.message("file.large", most >> 20));
        }
        return TextDecoder.text(bytes);
    }
}
