package dev.lamplighter.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lamplighter.cli.terminal.Terminal;
import dev.lamplighter.service.BuildFiles;
import dev.lamplighter.world.Format;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Runs the common commands on tiny inputs, so that the launcher can archive the classes that they load. */
public final class WarmUp {
    private static final String CIRCUIT = "3 1\n2\nredstone_block 0 0\nredstone_lamp 2 0\n";
    private static final String MAP = "1 5\nM-.-Z\n";
    private static final String BUILD = "setblock 0 0 0 redstone_block\nsetblock 0 1 0 redstone_wire\n";

    /** One gate of each sort, and enough inputs for a claim to be decided in lanes. */
    private static final String SPEC = """
            blocks:
              - 0 0 0 stone
              - 0 0 1 stone
              - 1 0 0 stone
              - 2 0 0 stone
              - 0 1 0 redstone_wire[east=side,south=side]
              - 0 1 1 lever[face=floor]
              - 1 1 0 comparator[facing=west]
              - 2 1 0 repeater[facing=west]
              - 3 1 0 redstone_lamp
              - 4 1 0 redstone_wall_torch[facing=east]
            ports:
              a: 0 1 1
              b: {at: [0 1 0, 1 1 0], input: true, strength: true}
              out: [3 1 0, 4 1 0]
            tests:
              - steps: [set: {a: 1}, wait: 4rt, expect: {out: 1}]
              - {always: out == 1 || a + b * 2 < 1, within: 4rt}
              - always: out == a
            """;

    /** What a large build has besides: a file of its own, containers, like gates, shared dust and opening edits. */
    private static final String MACHINE = """
            fill 0 0 0 4 0 2 stone
            setblock 0 1 0 barrel{Items:[{Slot:0b,id:"minecraft:redstone",count:64}]}
            setblock 1 1 0 comparator[facing=west]{OutputSignal:1}
            setblock 0 1 2 stone_button[face=floor]
            setblock 1 1 2 repeater[facing=west]
            fill 2 1 0 2 1 2 redstone_wire
            fill 3 1 1 3 1 2 repeater[facing=west]
            fill 4 1 1 4 1 2 redstone_wire
            """;

    private static final String MACHINE_SPEC = """
            build: machine # A comment.
            ports:
              start: 0 1 2
              out: {from: 4 1 1, step: 0 0 1, bits: 2}
            tests:
              - name: starts
                steps:
                  - setblock: 3 1 0 repeater[facing=north]
                  - use: 0 1 2
                  - wait: 4rt
                  - expect: {out: 0x3}
            """;

    private WarmUp() {}

    public static void main(String[] args) throws IOException {
        Terminal.system();
        for (String input : new String[] {CIRCUIT, MAP, BUILD}) {
            run(input, "solve");
            run(input, "check");
            run(input, "check", "--json");
            run(input, "explain", "--at", input.equals(BUILD) ? "0 1 0" : "1 0");
        }
        Path folder = Files.createTempDirectory("lamplighter");
        Path spec = Files.writeString(folder.resolve("machine.yaml"), MACHINE_SPEC);
        Path build = folder.resolve("machine");
        for (Format format : List.of(Format.SPONGE2, Format.SPONGE3, Format.LITEMATIC)) {
            try (OutputStream file = Files.newOutputStream(build)) {
                BuildFiles.write(BuildFiles.parse(MACHINE), "machine", format, file);
            }
            run("", "check", build.toString());
            run("", "test", spec.toString());
        }
        for (Path made : List.of(spec, build, folder)) {
            Files.delete(made);
        }

        run(SPEC, "test", "-");
        run(SPEC, "test", "-", "--json");
        run(SPEC, "table", "-");
        run("", "--help");
    }

    private static void run(String input, String... args) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        InputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
        Main.run(Terminal.piped(in, nowhere, nowhere, Map.of()), args);
    }
}
