package dev.lamplighter.cli;

import dev.lamplighter.cli.options.OriginOption;
import dev.lamplighter.input.InputException;
import dev.lamplighter.web.GivenFiles;
import dev.lamplighter.web.PuzzleLink;
import dev.lamplighter.web.Workbench;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "serve",
        description = {
            "Open the workbench: draw, run and repair in a browser.",
            "It listens on this machine only, works offline, and runs until Ctrl-C."
        },
        footer = {
            "  lamplighter serve",
            "  lamplighter serve examples/puzzles/dark-lamp.txt",
            "  lamplighter serve examples/builds/door.yaml --port 9000",
            "  lamplighter serve ~/.minecraft/saves/Workshop",
            "  lamplighter serve broken.schem --spec adder.yaml"
        })
final class ServeCommand extends Subcommand {
    private static final int LAST_PORT = 65_535;

    @Parameters(
            paramLabel = "FILE",
            arity = "0..1",
            description = "A puzzle, a build, a world, or a spec with its build, to begin with; - for standard input.")
    private @Nullable Path file;

    @Option(names = "--spec", paramLabel = "SPEC", description = "A spec for the build in FILE.")
    private @Nullable Path spec;

    @Option(names = "--port", paramLabel = "N", description = "The port: 8291 by default, or 0 for any that is free.")
    private int port = PuzzleLink.DEFAULT_PORT;

    @Option(names = "--no-browser", description = "Only print the address.")
    private boolean noBrowser;

    @Mixin
    private final OriginOption origin = new OriginOption();

    @Override
    public Integer call() {
        if (port < 0 || port > LAST_PORT) {
            throw new InputException("--port", Messages.message("port.range", port, LAST_PORT));
        }
        try (Workbench workbench = Workbench.start(port, given(), origin.given())) {
            terminal().say(Messages.message("serving", workbench.address()));
            terminal().flush();
            if (!noBrowser && terminal().streams().out()) {
                workbench.browse(terminal().environment());
            }
            workbench.join();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        return ExitCodes.OK;
    }

    private GivenFiles given() {
        if (file != null
                && spec == null
                && origin.given().isEmpty()
                && origin.world().isWhole(file)) {
            return GivenFiles.ofWorld(file, origin.world().dimension());
        }
        GivenFiles files = GivenFiles.read(
                Optional.ofNullable(file),
                Optional.ofNullable(spec),
                terminal().in(),
                (world, given) -> origin.placement().checked(origin.world().read(world, given, terminal())));
        origin.world().refuseUnused();
        return files;
    }
}
