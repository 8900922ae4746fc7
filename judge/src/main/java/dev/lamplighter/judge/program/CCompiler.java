package dev.lamplighter.judge.program;

import dev.lamplighter.judge.source.SourceFile;
import dev.lamplighter.judge.source.SourceLanguage;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Builds C and C++, with gcc or clang. */
final class CCompiler {
    static final String BINARY = "main.exe";

    /** An older standard comes first because newer ones reserve names, such as {@code ranges}, that programs use. */
    private static final List<String> CPP_STANDARDS = List.of("gnu++17", "gnu++20", "gnu++2b", "gnu++14");

    private static final List<String> C_STANDARDS = List.of("gnu11", "gnu2x");

    /** A precompiled header costs what it saves on four builds, so the first problems go without. */
    private static final int BUILDS_BEFORE_PRECOMPILING = 12;

    private static final String EVERY_HEADER = "bits/stdc++.h";
    private static final Pattern OWN_HEADER = Pattern.compile("#\\s*include\\s*\"([\\w./+-]+)\"");

    private final Toolchain tools;
    private final SourceFile source;
    private final BuildStyle style;
    private final boolean cpp;
    private final String compiler;

    CCompiler(Toolchain tools, BuildStyle style) {
        this.tools = tools;
        this.source = tools.source();
        this.style = style;
        this.cpp = source.language() == SourceLanguage.CPP;
        this.compiler = (cpp ? tools.find("g++", "clang++", "c++") : tools.find("gcc", "clang", "cc")).toString();
    }

    /** Returns the folder that holds the binary. */
    Path build() throws IOException {
        if (!(style instanceof BuildStyle.Testlib helper)) {
            return compile(List.of("-o", BINARY, "-lm"), Map.of(), Optional.empty());
        }
        List<String> flags = List.of("-I", helper.testlib().resolveSibling("").toString(), "-include", "testlib.h");
        Map<String, String> header = Map.of("header.h", helper.header());
        Optional<Path> testlib = Optional.of(helper.testlib());
        if (helper.library().isEmpty()) {
            return compile(join(flags, List.of("-include", "header.h", "-o", BINARY)), header, testlib);
        }
        Path main = compile(join(flags, List.of("-include", "header.h", "-c", "-o", "main.o")), header, testlib);
        String code = helper.library().keySet().stream()
                .filter(name -> name.endsWith(".cpp"))
                .findAny()
                .orElseThrow();
        Path library = tools.built(
                List.of(compiler, "-std=gnu++17", "-Og", "-c", code, "-o", "library.o"), helper.library(), List.of());
        return tools.built(
                List.of(
                        compiler,
                        main.resolve("main.o").toString(),
                        library.resolve("library.o").toString(),
                        "-o",
                        BINARY),
                Map.of(),
                List.of());
    }

    private List<String> settings(String standard) {
        List<String> own;
        if (style instanceof BuildStyle.Testlib) {
            // This lets the compiler drop the unused part of testlib, and is twice as quick as -O0. FOR_LINUX keeps
            // testlib from demanding carriage returns on Windows.
            own = List.of("-Og", "-fwhole-program", "-DFOR_LINUX");
        } else if (style == BuildStyle.Plain.SANITISED) {
            own = List.of("-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS");
        } else {
            own = List.of("-O2");
        }
        return join(List.of(compiler, "-std=" + standard, "-w", "-DONLINE_JUDGE", "-DBOJ"), own);
    }

    private Path compile(List<String> flags, Map<String, String> extraFiles, Optional<Path> testlib)
            throws IOException {
        List<String> standards = cpp ? CPP_STANDARDS : C_STANDARDS;
        Map<String, String> files = new HashMap<>(extraFiles);
        files.put(tools.copy(), source.code());
        Map<Path, String> headers = new TreeMap<>();
        addHeaders(source.code(), source.folder(), headers);
        if (testlib.isPresent()) {
            headers.put(testlib.get(), contents(testlib.get()));
        }
        // Windows gives a program 1 MB of stack unless the linker asks for more.
        List<String> stack = File.separatorChar == '\\' ? List.of("-Wl,--stack,268435456") : List.of();
        List<String> rest = join(join(List.of(tools.copy()), flags), stack);
        List<String> ingredients =
                Toolchain.ingredients(join(settings(standards.get(0)), rest), files, List.copyOf(headers.values()));
        return tools.cache().folder(ingredients, folder -> {
            Toolchain.write(files, folder);
            List<String> search = join(
                    precompiled(testlib), List.of("-iquote", source.folder().toString()));
            List<ProgramRun> failures = new ArrayList<>();
            for (String standard : standards) {
                ProgramRun run = tools.run(join(join(settings(standard), search), rest), folder);
                if (run.endedWell()) {
                    return;
                }
                failures.add(run);
                if (run.ending() != ProgramRun.Ending.EXITED) {
                    break;
                }
            }
            throw tools.error(failures.get(0));
        });
    }

    /** Returns the flags that offer a precompiled header. A compiler that cannot use it reads the real one. */
    private List<String> precompiled(Optional<Path> testlib) throws IOException {
        BuildCache kept = tools.workspace().kept();
        boolean pays = cpp && (testlib.isPresent() || source.code().contains(EVERY_HEADER));
        if (!pays || kept.size() < BUILDS_BEFORE_PRECOMPILING) {
            return List.of();
        }
        String header = testlib.isPresent() ? "testlib.h" : EVERY_HEADER;
        String name = header + ".gch";
        // When the header is included a second time, gcc demands a file of its name beside the precompiled one.
        Map<String, String> files = Map.of(
                "all.h",
                testlib.isPresent() ? contents(testlib.get()) : "#include <" + header + ">\n",
                header,
                "#include_next <" + header + ">\n");
        List<String> command = join(settings(CPP_STANDARDS.get(0)), List.of("-x", "c++-header", "all.h", "-o", name));
        Path folder = kept.folder(Toolchain.ingredients(command, files, List.of()), fresh -> {
            Files.createDirectories(fresh.resolve(name).resolveSibling(""));
            if (!tools.run(command, Toolchain.write(files, fresh)).endedWell()) {
                Files.deleteIfExists(fresh.resolve(name));
            }
        });
        return List.of("-I", folder.toString());
    }

    private static void addHeaders(String code, Path folder, Map<Path, String> headers) throws IOException {
        for (Matcher include = OWN_HEADER.matcher(code); include.find(); ) {
            Path header = folder.resolve(include.group(1)).normalize();
            if (Files.isRegularFile(header) && !headers.containsKey(header)) {
                String text = contents(header);
                headers.put(header, text);
                addHeaders(text, header.resolveSibling(""), headers);
            }
        }
    }

    private static String contents(Path header) throws IOException {
        return new String(Files.readAllBytes(header), StandardCharsets.UTF_8);
    }

    private static List<String> join(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
