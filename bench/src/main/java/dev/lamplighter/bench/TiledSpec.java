package dev.lamplighter.bench;

import static java.util.stream.Collectors.joining;

import dev.lamplighter.minecraft.Builds;
import dev.lamplighter.spec.Port;
import dev.lamplighter.spec.PortValue;
import dev.lamplighter.spec.Step;
import dev.lamplighter.verify.plan.Engine;
import dev.lamplighter.verify.plan.TestPlan;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Pos;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A test of steps for tiles of its build. Every tile has its own ports, and all run the test at once. */
final class TiledSpec {
    private static final int TILES_IN_A_ROW = 5;
    private static final int GAP = 4;

    private final List<Pos> corners;
    private final List<String> lines = new ArrayList<>();

    private TiledSpec(List<Pos> corners) {
        this.corners = corners;
    }

    /** Writes the spec and its build, with the test's opening applied, as temporary files. Returns the spec's. */
    static Path write(TestPlan plan, int tiles) throws IOException {
        Build tile = Engine.reference(plan).save().build();
        Pos size = tile.box().size();
        TiledSpec spec = new TiledSpec(IntStream.range(0, tiles)
                .mapToObj(i -> new Pos(i % TILES_IN_A_ROW * (size.x() + GAP), 0, i / TILES_IN_A_ROW * (size.z() + GAP)))
                .toList());
        Path build = temporary(".schem");
        Builds.write(Tilings.of(tile, spec.corners), build);
        spec.lines.addAll(List.of("build: " + build.getFileName(), "ports:"));
        plan.pinout().ports().forEach(spec::add);
        spec.lines.addAll(List.of("tests:", "- steps:"));
        plan.body().forEach(spec::add);
        return Files.write(temporary(".yaml"), spec.lines);
    }

    private static Path temporary(String ending) throws IOException {
        Path file = Files.createTempFile("lamplighter-tiles", ending);
        file.toFile().deleteOnExit();
        return file;
    }

    private void add(Port port) {
        for (int tile = 0; tile < corners.size(); tile++) {
            String positions = port.positions().stream()
                    .map(corners.get(tile)::plus)
                    .map(Pos::toString)
                    .collect(joining(", "));
            lines.add("  %s_%s: [%s]".formatted(port.name(), tile, positions));
        }
    }

    private void add(Step step) {
        if (step instanceof Step.Wait wait) {
            lines.add("  - wait: " + wait.ticks() + "gt");
        } else if (step instanceof Step.Use use) {
            corners.forEach(corner -> lines.add("  - use: " + corner.plus(use.pos())));
        } else if (step instanceof Step.Expect expect) {
            IntStream.range(0, corners.size()).forEach(tile -> lines.add(line(expect, tile)));
        } else {
            throw new IllegalArgumentException("a test of tiles cannot hold " + step);
        }
    }

    private static String line(Step.Expect expect, int tile) {
        return expect.expectations().stream()
                .map(PortValue.class::cast)
                .map(value -> value.port().name() + "_" + tile + ": " + value.value())
                .collect(joining(", ", "  - expect: {", "}"));
    }
}
