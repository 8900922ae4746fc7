package dev.lamplighter.judge.folder;

import dev.lamplighter.input.InputException;
import dev.lamplighter.judge.program.BuildStyle;
import dev.lamplighter.judge.program.BuiltProgram;
import dev.lamplighter.judge.program.RunLimits;
import dev.lamplighter.judge.program.Workspace;
import dev.lamplighter.judge.source.SourceFile;
import dev.lamplighter.judge.source.SourceLanguage;
import dev.lamplighter.work.Job;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Builds a problem's own programs.
 *
 * @param workspace where they run
 * @param collection a checkout in which to look for {@code testlib.h}, if no folder above a helper has one
 */
public record HelperBuilder(Workspace workspace, Optional<ProblemCollection> collection) {
    /** For generators, validators and checkers. */
    static final RunLimits LIMITS = new RunLimits(Duration.ofSeconds(10), 2L << 30, 64L << 20);

    private static final Pattern TESTLIB = Pattern.compile("(?m)^\\s*#\\s*include\\s*[\"<]testlib\\.h[\">]");

    /** Builds a generator, a checker, or a validator that only says yes or no. */
    BuiltProgram plain(Path file, Job job) {
        SourceFile source = read(file);
        BuildStyle style = testlib(source)
                .<BuildStyle>map(header -> new BuildStyle.Testlib(header, "", Map.of()))
                .orElse(BuildStyle.Plain.TRUSTED);
        return workspace.helper(source, style, LIMITS, job);
    }

    /** Builds a validator that can also record its reads and write inputs, if it uses testlib in the usual ways. */
    Optional<BuiltProgram> instrumented(Path file, Job job) {
        SourceFile source = read(file);
        // A character that is put back is read twice, which would spoil the record.
        Optional<Path> testlib = testlib(source)
                .filter(header -> source.text().contains("registerValidation")
                        && !source.text().contains("unreadChar"));
        Map<String, String> writer = Stream.of("writer.cpp", "patterns.h", "random.h")
                .collect(Collectors.toMap(name -> name, HelperBuilder::resource));
        try {
            return testlib.map(header -> workspace.helper(
                    source, new BuildStyle.Testlib(header, resource("reader.h"), writer), LIMITS, job));
        } catch (InputException usesMoreOfTestlib) {
            return Optional.empty();
        }
    }

    /** A right solution gets more than the limits, since this machine may be slower than the judge's. */
    BuiltProgram right(Path file, ProblemMetadata metadata, Job job) {
        SourceFile source = read(file);
        if (metadata.forPyPy().contains(String.valueOf(file.getFileName())) && workspace.has("pypy3")) {
            source = source.in(SourceLanguage.PYPY);
        }
        RunLimits limits = metadata.limitsFor(source.knownLanguage()).scaled(1, 1, 1, 1024);
        return workspace.helper(source, BuildStyle.Plain.TRUSTED, limits, job);
    }

    private static SourceFile read(Path file) {
        SourceFile source = SourceFile.read(file);
        if (source.knownLanguage().isEmpty()) {
            throw new InputException(source.name(), Messages.message("helper.language"));
        }
        return source;
    }

    private Optional<Path> testlib(SourceFile source) {
        if (!TESTLIB.matcher(source.text()).find()) {
            return Optional.empty();
        }
        return Optional.of(Stream.concat(Stream.of(source.folder()), collection.map(ProblemCollection::root).stream())
                .flatMap(start -> Stream.iterate(start.toAbsolutePath().normalize(), Objects::nonNull, Path::getParent))
                .flatMap(folder ->
                        Stream.of(folder.resolve("testlib.h"), folder.resolve("third_party/testlib/testlib.h")))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> new InputException(source.name(), Messages.message("lacks.testlib"))));
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(HelperBuilder.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
