package dev.lamplighter.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.util.Map;

/** Runs the common commands on tiny inputs, so that the launcher can archive the classes that they load. */
public final class WarmUp {
    private static final String CIRCUIT = "3 1\n2\nredstone_block 0 0\nredstone_lamp 2 0\n";
    private static final String MAP = "1 5\nM-.-Z\n";
    private static final String BUILD = "setblock 0 0 0 redstone_block\nsetblock 0 1 0 redstone_wire\n";

    private WarmUp() {}

    public static void main(String[] args) {
        Terminal.system();
        for (String input : new String[] {CIRCUIT, MAP, BUILD}) {
            run(input, "solve");
            run(input, "check");
            run(input, "check", "--json");
            run(input, "explain", "--at", input.equals(BUILD) ? "0 1 0" : "1 0");
        }
        run("", "--help");
    }

    private static void run(String input, String... args) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        Main.run(Terminal.piped(new ByteArrayInputStream(input.getBytes(UTF_8)), nowhere, nowhere, Map.of()), args);
    }
}
