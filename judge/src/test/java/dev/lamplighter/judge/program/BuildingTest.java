package dev.lamplighter.judge.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lamplighter.input.InputException;
import dev.lamplighter.judge.source.JavaOutline;
import dev.lamplighter.judge.source.SourceFile;
import dev.lamplighter.judge.source.SourceLanguage;
import dev.lamplighter.testing.Tools;
import dev.lamplighter.work.Job;
import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class BuildingTest {
    private static final RunLimits PATIENT = new RunLimits(Duration.ofSeconds(30), 256 << 20, 1024);

    @AutoClose
    private final Workspace workspace = Workspace.open();

    @Test
    void cIsBuiltAsAJudgeBuildsIt() {
        Tools.require("gcc");
        RunnableProgram program = build("내 풀이 (1).c", """
                #include <stdio.h>
                int main(void) { // 입력을 읽는다
                #ifndef ONLINE_JUDGE
                    freopen("input.txt", "r", stdin);
                #endif
                    putchar(getchar());
                }
                """);

        assertThat(output(program)).isEqualTo("7");
    }

    @Test
    void javaMayHaveAnyPackageAndClassName() {
        RunnableProgram program = build("레드스톤 최종.java", """
                package boj.gold; // public class Wrong {
                class Reader { String brace = "}"; }
                public final class Boj28291 {
                    public static void main(String[] args) throws Exception { // 한글 주석
                        System.out.print((char) System.in.read() + System.getProperty("ONLINE_JUDGE"));
                    }
                }
                """);

        assertThat(output(program)).isEqualTo("71");
    }

    @Test
    void mainIsFoundOutsideThePublicClass() {
        JavaOutline outline = JavaOutline.of(
                "public class A { Object c = A.class; } class B { static class C { public static void main(String... a) {} } }");

        assertThat(outline.fileName()).isEqualTo("A.java");
        assertThat(outline.mainClass()).contains("B$C");
    }

    @Test
    void aLeftoverFileCanBeTurnedIntoStandardInput() {
        Tools.require("python3");
        RunnableProgram program = build("풀이.py", """
                # -*- coding: cp949 -*- 예: open("not this")
                print(open('input.txt').read(), len("가"), end="")
                """);
        RunnableProgram.Redirected rebuilt =
                program.withoutFiles(Job.unlimited()).orElseThrow();

        assertThat(program.run("7", () -> false).orElseThrow().errors()).contains("\"풀이.py\", line 2");
        assertThat(rebuilt.line() + " " + rebuilt.file()).isEqualTo("2 input.txt");
        assertThat(output(rebuilt.program())).isEqualTo("7 1");
    }

    @Test
    void aCompileErrorHasTheCompilersWordsAndTheUsersFileName() {
        Tools.require("gcc");

        assertThatThrownBy(() -> build("my.c", "int main(void) { return missing; }"))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("my.c:1:", "missing");
    }

    @Test
    void aMissingCompilerSaysWhatToInstall(@TempDir Path folder) {
        try (Workspace bare = Workspace.open(folder, new SearchPath(""), Optional.empty())) {
            assertThatThrownBy(() -> bare.build(source("my.cpp", "int main() {}"), PATIENT, Job.unlimited()))
                    .hasMessageContaining("apt install g++");
        }
    }

    @Test
    void missingBoostSaysWhatToInstall() {
        Tools.require("g++");

        assertThatThrownBy(() -> build("checker.cpp", "#include <boost/no_such_part.hpp>\n"))
                .hasMessageContaining("apt install libboost-dev");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theStackMayTakeMostOfTheMemory() {
        Tools.require("gcc");
        RunnableProgram program = build("deep.c", """
                #include <stdio.h>
                int main(void) {
                    volatile char local[150 << 20];
                    local[0] = getchar();
                    putchar(local[0]);
                }
                """);

        assertThat(output(program)).isEqualTo("7");
    }

    @Test
    void aFileOfNoClearNameIsToldByItsText() {
        assertThat(source("a.txt", "#include <iostream>").language()).isEqualTo(SourceLanguage.CPP);
        assertThat(source("a", "#include <stdio.h>").language()).isEqualTo(SourceLanguage.C);
        assertThat(source("a", "import java.io.*;").language()).isEqualTo(SourceLanguage.JAVA);
        assertThat(source("a", "n = int(input())").language()).isEqualTo(SourceLanguage.PYTHON);
        assertThat(source("a", "use std::io;\nfn main() {}").language()).isEqualTo(SourceLanguage.RUST);
        assertThat(source("a.py", "#!/usr/bin/pypy3\nprint()").language()).isEqualTo(SourceLanguage.PYPY);
        assertThatThrownBy(() -> source("a.cs", "using namespace;").language()).hasMessageContaining("--run");
    }

    private RunnableProgram build(String name, String text) {
        return workspace.build(source(name, text), PATIENT, Job.unlimited());
    }

    /** Saved as on Korean Windows. */
    private static SourceFile source(String name, String text) {
        byte[] bytes = text.replace("\n", "\r\n").getBytes(Charset.forName("x-windows-949"));
        return SourceFile.read(name, Path.of("").toAbsolutePath(), new ByteArrayInputStream(bytes));
    }

    private static String output(RunnableProgram program) {
        return program.run("7", () -> false).orElseThrow().output();
    }
}
