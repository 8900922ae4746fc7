package dev.lamplighter.diagnose;

import static dev.lamplighter.diagnose.Words.say;

import dev.lamplighter.report.Explanation.Link;
import dev.lamplighter.rules.BlockView;
import dev.lamplighter.rules.Consumers;
import dev.lamplighter.rules.Feed;
import dev.lamplighter.rules.Feed.Route;
import dev.lamplighter.rules.Kind;
import dev.lamplighter.rules.Part;
import dev.lamplighter.rules.Power;
import dev.lamplighter.text.Message;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The way back from one block, always by the most telling cause, until a source, a break or a loop. */
final class Walk {
    private final Scene scene;
    private final BlockView view;
    private final Reasons reasons;
    private final List<Link> links = new ArrayList<>();
    private final Set<Integer> passed = new LinkedHashSet<>();
    /** The blocks with no power that lie between the start and the first that has some. */
    private final List<Integer> unpowered = new ArrayList<>();

    private boolean metPower;
    private boolean broken;
    private Optional<Miss> miss = Optional.empty();
    private int end;

    Walk(Scene scene, int start) {
        this.scene = scene;
        view = scene.grid();
        reasons = new Reasons(scene);
        end = start;
        for (Optional<Integer> next = Optional.of(start); next.isPresent(); next = follow(visit(end))) {
            end = next.get();
        }
        if (miss.isEmpty()) {
            miss = NearMisses.among(
                    scene, unpowered, near -> near.live() && near.cause().looksJoined());
        }
    }

    List<Link> links() {
        return links;
    }

    /** Every block on the way, those within runs of dust included. */
    Set<Integer> passed() {
        return passed;
    }

    Optional<Miss> miss() {
        return miss;
    }

    /** Whether the start is off because its wire is too long or leads nowhere, whatever the inputs are. */
    boolean isBroken() {
        return broken;
    }

    /** The last block of the chain. */
    int end() {
        return end;
    }

    /** Puts a block into words, or the whole wire or row of repeaters that it ends, and returns what decides it. */
    private List<Feed> visit(int cell) {
        Part part = view.at(cell);
        boolean agrees = Disagreement.at(view, cell) == Disagreement.NONE;
        if (part.is(Kind.DUST) && agrees) {
            return visit(Wire.upstream(view, cell));
        }
        Run run = part.is(Kind.REPEATER) ? Run.ofRepeaters(view, cell) : new Run(List.of(cell), false);
        end = run.head();
        List<Feed> causes = Causes.of(view, end);
        link(
                cell,
                end == cell
                        ? reasons.of(cell, causes)
                        : say("link.wire", run.describe(scene), reasons.cause(end, causes)));
        passed.addAll(run.cells());
        boolean needsPower = Consumers.takesPower(part.kind());
        metPower |= needsPower
                ? Consumers.isPowered(view, cell) || part.isLocked()
                : causes.isEmpty() || strength(view, cell) > 0;
        note(List.of(end), causes, needsPower && part.drive() == Part.UNDRIVEN);
        metPower |= part.is(Kind.TORCH);
        return causes;
    }

    private List<Feed> visit(Wire wire) {
        List<Integer> path = wire.path();
        end = path.get(path.size() - 1);
        Part last = view.at(end);
        boolean driven = last.drive() != Part.UNDRIVEN && wire.entries().isEmpty();
        Message cause = driven ? say("cause.driven", last.drive()) : reasons.feeding(wire.entries());
        for (Run run : Run.ofDust(view, path)) {
            Message told = run.describe(scene);
            link(run.tail(), run.head() == end ? say("link.wire", told, cause) : say("link.run", told));
        }
        passed.addAll(path);
        if (wire.runsOut(view) && miss.isEmpty()) {
            broken = !metPower;
            miss = Optional.of(runOut(wire.entries().get(0).source(), path.size()));
        }
        metPower |= last.output() > 0;
        note(wire.searched(), wire.entries(), !driven);
        return wire.entries();
    }

    /** Remembers where to look for a miss, and looks at once if nothing at all can feed these blocks. */
    private void note(List<Integer> cells, List<Feed> causes, boolean needsFeed) {
        if (!metPower) {
            unpowered.addAll(cells);
        }
        if (needsFeed && miss.isEmpty() && causes.stream().allMatch(feed -> Causes.isIdle(view.at(feed.source())))) {
            miss = NearMisses.among(scene, cells);
            broken = !metPower;
        }
    }

    private Miss runOut(int lastLive, int steps) {
        Wire live = Wire.upstream(view, lastLive);
        int source = live.entries().isEmpty()
                ? live.path().get(live.path().size() - 1)
                : live.entries().get(0).source();
        Message message = say("miss.runs-out", scene.name(source), scene.place(lastLive), steps);
        return new Miss(Miss.Cause.RUNS_OUT, lastLive, source, true, message);
    }

    /** The next block to visit. Where there is a choice, it is one that has not been passed. */
    private Optional<Integer> follow(List<Feed> causes) {
        if (causes.isEmpty()) {
            return Optional.empty();
        }
        Feed feed = causes.get(0);
        if (feed.via() != Feed.NOTHING) {
            passed.add(feed.via());
        }
        if (Causes.isOrigin(view, feed)) {
            end = feed.source();
            passed.add(end);
            String part = feed.route() == Route.FRAME
                    ? "item_frame"
                    : view.at(end).state().name();
            links.add(new Link(scene.place(end), part, Math.min(feed.strength(), Power.FULL), reasons.origin(feed)));
            return Optional.empty();
        }
        if (passed.contains(feed.source())) {
            link(feed.source(), say("link.loop", scene.name(feed.source())));
            return Optional.empty();
        }
        return Optional.of(feed.source());
    }

    private void link(int cell, Message message) {
        passed.add(cell);
        links.add(new Link(scene.place(cell), view.at(cell).state().name(), strength(view, cell), message));
    }

    /** What a block gives, or for one that gives nothing, what it shows or passes on. */
    static int strength(BlockView view, int cell) {
        Part part = view.at(cell);
        if (part.is(Kind.HOPPER)) {
            return part.isOn() ? 0 : Power.FULL;
        }
        boolean conductor = part.conducts() && !Consumers.takesPower(part.kind());
        return Math.min(Power.FULL, Math.max(Consumers.level(view, cell), conductor ? Power.conducted(view, cell) : 0));
    }
}
