package dev.lamplighter.judge.program;

import dev.lamplighter.input.InputException;
import dev.lamplighter.judge.source.JavaOutline;
import dev.lamplighter.judge.source.SourceFile;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds and runs the tools that build one source, and turns their failures into input errors. */
record Toolchain(Workspace workspace, BuildCache cache, SourceFile source, Job job) {
    private static final RunLimits COMPILING = new RunLimits(Duration.ofMinutes(2), 4L << 30, 256L << 20);
    private static final int LINES_SHOWN = 30;
    private static final Pattern NO_BOOST = Pattern.compile("fatal error: '?boost/");

    /** Returns the first of these programs that is installed, or says what to install for the language. */
    Path find(String... names) {
        String language = source.language().name().toLowerCase(Locale.ROOT);
        return workspace
                .tools()
                .find(names)
                .orElseThrow(() -> new InputException(source.name(), Messages.message("install." + language)));
    }

    /**
     * Returns a folder in which a command has run. It is run only if the cache has no such folder.
     *
     * @param command starts with the tool, and names files relative to the folder
     * @param files the names and texts of the files that it starts with
     * @param alsoRead whatever else the result depends on
     */
    Path built(List<String> command, Map<String, String> files, List<String> alsoRead) throws IOException {
        return cache.folder(ingredients(command, files, alsoRead), folder -> succeed(command, write(files, folder)));
    }

    static List<String> ingredients(List<String> command, Map<String, String> files, List<String> alsoRead) {
        File tool = new File(command.get(0));
        List<String> all = new ArrayList<>(command);
        all.add(tool.length() + " " + tool.lastModified() + " " + System.getProperty("os.arch"));
        new TreeMap<>(files).forEach((name, text) -> all.addAll(List.of(name, text)));
        all.addAll(alsoRead);
        return all;
    }

    static Path write(Map<String, String> files, Path folder) throws IOException {
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        return folder;
    }

    ProgramRun run(List<String> command, Path folder) throws IOException {
        return Execution.run(
                        workspace,
                        new Launch(command, COMPILING, folder, renaming(folder)),
                        Map.of(),
                        "",
                        job::shouldStop)
                .orElseThrow(() -> new UndecidedException(Messages.message("compile.stopped")));
    }

    ProgramRun succeed(List<String> command, Path folder) throws IOException {
        ProgramRun run = run(command, folder);
        if (!run.endedWell()) {
            throw error(run);
        }
        return run;
    }

    /** Returns how to start what was built in a folder. */
    Launch launch(Path folder, List<String> command, RunLimits limits) {
        return new Launch(command, limits, null, renaming(folder));
    }

    /** Returns the name of the copy that the tools get. Java alone cares what it is. */
    String copy() {
        return switch (source.language()) {
            case C -> "main.c";
            case CPP -> "main.cpp";
            case JAVA -> JavaOutline.of(source.code()).fileName();
            case KOTLIN -> "Main.kt";
            case PYTHON, PYPY -> "main.py";
            case NODE -> source.code().matches("(?sm).*^import\\b.*") ? "main.mjs" : "main.cjs";
            case RUST -> "main.rs";
            case GO -> "main.go";
        };
    }

    /** The copy is named with its folder, without it, or with the folder that it was compiled in. */
    private UnaryOperator<String> renaming(Path folder) {
        String parent = Pattern.quote(folder.resolveSibling("").toString());
        Pattern copy =
                Pattern.compile("(?:" + parent + "[/\\\\][\\w-]+[/\\\\]|\\./|\\b)" + Pattern.quote(copy()) + "\\b");
        return errors -> copy.matcher(errors).replaceAll(Matcher.quoteReplacement(source.name()));
    }

    InputException error(ProgramRun run) {
        if (run.ending() != ProgramRun.Ending.EXITED) {
            return new InputException(
                    source.name(),
                    Messages.message("compile.limit", COMPILING.time().toSeconds(), COMPILING.memory() >> 30));
        }
        if (NO_BOOST.matcher(run.errors()).find()) {
            return new InputException(source.name(), Messages.message("install.boost"));
        }
        String words = run.errors().lines().limit(LINES_SHOWN).collect(Collectors.joining("\n"));
        return new InputException(source.name(), Messages.message("compile.error", OutputEscapes.controls(words)));
    }
}
