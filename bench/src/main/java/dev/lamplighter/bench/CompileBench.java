package dev.lamplighter.bench;

import dev.lamplighter.engine.Program;
import dev.lamplighter.game.reference.ReferenceSimulation;
import dev.lamplighter.minecraft.Builds;
import dev.lamplighter.netlist.Netlist;
import dev.lamplighter.netlist.Terminals;
import dev.lamplighter.netlist.pass.Pass;
import dev.lamplighter.verify.Compilation;
import dev.lamplighter.verify.Engine;
import dev.lamplighter.verify.Plan;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Pos;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Times loading and compiling the largest workload: cold, in a Java of its own with a small heap, and then warm, beside
 * a tiling of ten, each tile with its own ports. The argument is the number of rounds, of which the median counts.
 */
public final class CompileBench {
    private static final String HEAP = "512m";
    private static final int TILES = 10;
    private static final int TILES_IN_A_ROW = 5;
    private static final int GAP = 4;

    private CompileBench() {}

    /** What is timed cold. */
    public static final class Once {
        private Once() {}

        public static void main(String[] args) {
            Program.of(Compilation.netlist(Workload.LIFE.plans().get(0))).start();
        }
    }

    private record Tiling(Path file, int blocks, Terminals terminals) {
        double secondsToCompile() {
            System.gc();
            long start = System.nanoTime();
            Program.of(Pass.optimise(Netlist.of(new ReferenceSimulation(Builds.read(file)), terminals)))
                    .start();
            return (System.nanoTime() - start) / 1e9;
        }
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 3;
        double[] cold = new double[rounds];
        for (int round = 0; round < rounds; round++) {
            cold[round] = secondsCold();
        }
        System.out.printf("life, cold, Java's start included, heap %s: %.2f s%n", HEAP, median(cold));

        Plan life = Workload.LIFE.plans().get(0);
        Tiling one = tiling(life, 1);
        Tiling many = tiling(life, TILES);
        many.secondsToCompile();
        double[] small = new double[rounds];
        double[] large = new double[rounds];
        for (int round = 0; round < rounds; round++) {
            small[round] = one.secondsToCompile();
            large[round] = many.secondsToCompile();
        }
        System.out.printf("life, warm, %,d blocks: %.2f s%n", one.blocks, median(small));
        System.out.printf(
                "%d tiles, warm, %,d blocks: %.2f s, %.1f times as long%n",
                TILES, many.blocks, median(large), median(large) / median(small));
    }

    private static double secondsCold() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder child = new ProcessBuilder(
                java,
                "-Xmx" + HEAP,
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Once.class.getName());
        long start = System.nanoTime();
        if (child.inheritIO().start().waitFor() != 0) {
            throw new IOException("life did not compile in a heap of " + HEAP);
        }
        return (System.nanoTime() - start) / 1e9;
    }

    private static Tiling tiling(Plan plan, int tiles) throws IOException {
        Build tile = Engine.reference(plan).save().build();
        Pos size = tile.box().size();
        List<Pos> corners = IntStream.range(0, tiles)
                .mapToObj(i -> new Pos(i % TILES_IN_A_ROW * (size.x() + GAP), 0, i / TILES_IN_A_ROW * (size.z() + GAP)))
                .toList();
        Build.Builder builder = Build.builder().include(tile.box());
        for (Pos corner : corners) {
            tile.forEach((x, y, z, state) -> builder.set(x + corner.x(), y, z + corner.z(), state));
            tile.blockEntities().forEach((pos, data) -> builder.data(pos.plus(corner), data));
        }
        Build build = builder.build();
        Path file = Files.createTempFile("lamplighter-tiling", ".litematic");
        file.toFile().deleteOnExit();
        Builds.write(build, file);
        Terminals own = Compilation.terminals(plan);
        return new Tiling(
                file, build.blockCount(), Terminals.of(copies(own.used(), corners), copies(own.read(), corners)));
    }

    private static Set<Pos> copies(Set<Pos> positions, List<Pos> corners) {
        return corners.stream()
                .flatMap(corner -> positions.stream().map(corner::plus))
                .collect(Collectors.toSet());
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
