package dev.lamplighter.verify.port;

import static dev.lamplighter.verify.Messages.message;

import dev.lamplighter.game.Simulation;
import dev.lamplighter.spec.Port;
import dev.lamplighter.spec.Step;
import dev.lamplighter.spec.Ticks;
import dev.lamplighter.text.Message;
import dev.lamplighter.verify.Deadline;
import dev.lamplighter.verify.items.ItemDriver;
import dev.lamplighter.verify.items.ItemProgress;
import dev.lamplighter.work.Job;
import dev.lamplighter.work.UndecidedException;
import dev.lamplighter.world.Block;
import dev.lamplighter.world.Pos;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs one simulation for a test: it has a {@link Bus} for each port, and passes time only while its {@link Job} lasts.
 * For one thread.
 */
public class SimulationDriver {
    /** Game ticks between checks of the job: microseconds on a compiled engine, seconds at worst on a vast build. */
    private static final int CHECK_INTERVAL = 128;

    /** The block that a step last put at a position, and when. */
    public record Edited(Pos pos, Block block, long tick) {}

    private final Simulation simulation;
    private final Pinout pinout;
    private final Job job;
    private final Map<String, Bus> buses = new HashMap<>();
    private final ItemDriver items;
    private final NamedValues names = new NamedValues(this);
    private final Map<Pos, Edited> edited = new HashMap<>();
    private long untilCheck = CHECK_INTERVAL;
    private Runnable onCheck = () -> {};

    public SimulationDriver(Simulation simulation, Pinout pinout, Job job) {
        this.simulation = simulation;
        this.pinout = pinout;
        this.job = job;
        this.items = new ItemDriver(simulation);
    }

    public Pinout pinout() {
        return pinout;
    }

    public NamedValues names() {
        return names;
    }

    void checkDeadline() {
        Deadline.check(job);
    }

    public Simulation simulation() {
        return simulation;
    }

    public ItemDriver items() {
        return items;
    }

    /** Makes a port's bus on first use, since an engine may keep only the ports that its test touches. */
    public Bus bus(Port port) {
        return buses.computeIfAbsent(port.name(), name -> new Bus(port, pinout.role(port), simulation));
    }

    void edit(Step.Edit edit) {
        BlockEdits.make(edit, simulation);
        long tick = simulation.tick();
        if (tick > 0 && !(edit instanceof Step.Load)) {
            edit.blocks().forEach((pos, block) -> edited.put(pos, new Edited(pos, block, tick)));
        }
    }

    /** What {@code setblock}, {@code fill} and {@code paste} have set since tick 0. Restoring a snapshot forgets none of it. */
    public List<Edited> edited() {
        return List.copyOf(edited.values());
    }

    /** Has a task run now and then, between ticks, for as long as time passes. */
    public void betweenTicks(Runnable task) {
        onCheck = task;
    }

    /** Runs that task, and stops the run if the job has ended. */
    public void checkIn() {
        onCheck.run();
        Deadline.check(job);
    }

    /** Runs game ticks. */
    public void advance(long ticks) {
        long left = ticks;
        for (; left > CHECK_INTERVAL && !simulation.isSettled(); left -= CHECK_INTERVAL) {
            simulation.step(CHECK_INTERVAL);
            checkIn();
        }
        simulation.step(left);
        untilCheck -= left;
        if (untilCheck < 0) {
            untilCheck = CHECK_INTERVAL;
            checkIn();
        }
    }

    /**
     * Runs until the build has settled.
     *
     * @throws UndecidedException if it has not after {@link Ticks#SETTLING_LIMIT}
     */
    public void settle() {
        settle(Ticks.SETTLING_LIMIT);
    }

    /** The same, given how many game ticks of that limit are left. */
    public void settle(long left) {
        long watched = Math.min(left / 2, ItemProgress.WATCHED_TICKS);
        if (settleWithin(left - watched)) {
            return;
        }
        ItemProgress progress = new ItemProgress(simulation);
        if (!settleWithin(watched)) {
            throw new UndecidedException(
                    progress.whyBusy(Ticks.print(Ticks.SETTLING_LIMIT)).orElseGet(SimulationDriver::neverSettles));
        }
    }

    /** Why a wait is given up for a build that stays busy and moves no items on. */
    public static Message neverSettles() {
        return message("never-settles", Ticks.print(Ticks.SETTLING_LIMIT));
    }

    /** Runs until the build has settled, but for no more than some game ticks, and returns whether it has. */
    public boolean settleWithin(long limit) {
        for (long ran = 0; ran < limit; ran += CHECK_INTERVAL) {
            if (simulation.settle(Math.min(CHECK_INTERVAL, limit - ran)).isPresent()) {
                return true;
            }
            checkIn();
        }
        return simulation.isSettled();
    }
}
