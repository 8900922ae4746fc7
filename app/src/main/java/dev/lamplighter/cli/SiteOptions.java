package dev.lamplighter.cli;

import dev.lamplighter.game.Setting;
import dev.lamplighter.spec.format.SpecReader;
import dev.lamplighter.verify.Site;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Pos;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where a running build stands and what chance gives it. */
public final class SiteOptions {
    @Option(names = "--origin", paramLabel = "\"X Y Z\"", description = "Where the build's lowest corner stands.")
    private @Nullable String origin;

    @Option(names = "--seed", paramLabel = "N", description = "Decides what the game leaves to chance (default 0).")
    private long seed;

    /** The build in its place: {@code --origin} if that was given, else a spec's own origin. */
    public Site site(Build build, Pos specOrigin) {
        Pos corner = origin == null ? Pos.ZERO : SpecReader.position("--origin", origin);
        return new Site(build, new Setting(origin == null ? specOrigin : corner, seed), corner);
    }
}
