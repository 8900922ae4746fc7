package dev.lamplighter.judge.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lamplighter.judge.source.SourceFile;
import dev.lamplighter.testing.Tools;
import dev.lamplighter.work.Job;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildCacheTest {
    @TempDir
    Path folder;

    @Test
    void aBuildIsKeptByItsContentAndAFailedOneLeavesNothing() throws IOException {
        Path first =
                new BuildCache(folder).folder(List.of("a"), fresh -> Files.writeString(fresh.resolve("built"), "1"));
        BuildCache.Step failing = fresh -> {
            Files.writeString(fresh.resolve("half"), "");
            throw new IOException("stopped");
        };

        assertThat(new BuildCache(folder).folder(List.of("a"), failing).resolve("built"))
                .hasContent("1");
        assertThatThrownBy(() -> new BuildCache(folder).folder(List.of("b"), failing))
                .hasMessage("stopped");
        assertThat(folder.toFile().listFiles()).containsExactly(first.toFile());
    }

    @Test
    void onlyItsOwnOldEntriesAreDeleted() throws IOException {
        Path old = new BuildCache(folder).folder(List.of("a"), fresh -> {});
        Path foreign = Files.createDirectory(folder.resolve("mine"));
        Files.setLastModifiedTime(old, FileTime.fromMillis(0));
        Files.setLastModifiedTime(foreign, FileTime.fromMillis(0));

        Path recent = new BuildCache(folder).folder(List.of("b"), fresh -> {});

        assertThat(folder.toFile().listFiles()).containsExactlyInAnyOrder(recent.toFile(), foreign.toFile());
    }

    /** A build that fails is tried again with a newer standard, which would hide that it failed. */
    @Test
    void aHelperThatIncludesAPrecompiledHeaderBuildsAtTheFirstAttempt() throws IOException {
        Tools.require("g++");
        BuildCache cache = new BuildCache(folder.resolve("cache"));
        for (int earlier = 0; earlier < 20; earlier++) {
            cache.folder(List.of("build " + earlier), fresh -> {});
        }
        Path testlib = Files.writeString(
                Files.createDirectory(folder.resolve("library")).resolve("testlib.h"),
                "#ifndef SEEN\n#define SEEN\nconst int YEAR = __cplusplus / 100 % 100;\n#endif\n");
        SourceFile source = new SourceFile("a.cpp", folder, "#include \"testlib.h\"\nint main() { return YEAR; }");
        try (Workspace workspace = Workspace.open(cache)) {
            BuiltProgram program = workspace.helper(
                    source,
                    new BuildStyle.Testlib(testlib, "", Map.of()),
                    RunLimits.DEFAULT.scaled(30, 0, 1, 0),
                    Job.unlimited());

            assertThat(program.run("", () -> false).orElseThrow().exitCode()).isEqualTo(17);
        }
    }

    @Test
    void aChangedHeaderIsCompiledAgain() throws IOException {
        Tools.require("gcc");
        SourceFile source = new SourceFile("a.c", folder, "#include \"code.h\"\nint main(void) { return CODE; }");
        try (Workspace workspace = Workspace.open(new BuildCache(folder.resolve("cache")))) {
            for (int code : List.of(4, 5, 4)) {
                Files.writeString(folder.resolve("code.h"), "#define CODE " + code);
                BuiltProgram program = workspace.helper(
                        source, BuildStyle.Plain.TRUSTED, RunLimits.DEFAULT.scaled(30, 0, 1, 0), Job.unlimited());

                assertThat(program.run("", () -> false).orElseThrow().exitCode())
                        .isEqualTo(code);
            }
        }
        assertThat(folder.resolve("cache").toFile().list()).hasSize(2);
    }
}
