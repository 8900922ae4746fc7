package dev.lamplighter.verify.items;

import static dev.lamplighter.verify.items.Messages.message;

import dev.lamplighter.game.Simulation;
import dev.lamplighter.text.Message;
import dev.lamplighter.world.Pos;
import java.util.Optional;

/** Tells a machine that is still working through its items from a clock, which at most passes the same ones to and fro. */
public final class ItemProgress {
    /** Long enough for a slow machine to move something. */
    public static final long WATCHED_TICKS = 2400;

    private final Simulation simulation;
    private final long movedAtStart;

    /** Starts to watch. */
    public ItemProgress(Simulation simulation) {
        this.simulation = simulation;
        this.movedAtStart = moved(simulation);
    }

    /** What keeps the build busy after a time, and what to write instead, if items have moved on since the start. */
    public Optional<Message> whyBusy(String time) {
        if (moved(simulation) <= movedAtStart) {
            return Optional.empty();
        }
        String key = ItemDriver.harness(simulation).hasEndlessSupply() ? "busy.fed" : "busy.working";
        return Optional.of(message(key, time));
    }

    private static long moved(Simulation simulation) {
        return ItemDriver.report(simulation, Pos.ZERO).stream()
                .flatMap(report -> report.kinds().stream())
                .mapToLong(kind -> kind.in() + kind.out())
                .sum();
    }
}
