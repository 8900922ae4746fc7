package dev.lamplighter.diagnose.explain;

import static dev.lamplighter.diagnose.Messages.message;

import dev.lamplighter.block.BlockView;
import dev.lamplighter.block.Feed;
import dev.lamplighter.block.Feed.Route;
import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.Power;
import dev.lamplighter.diagnose.Disagreement;
import dev.lamplighter.diagnose.InspectedBuild;
import dev.lamplighter.report.Explanation.Link;
import dev.lamplighter.text.Message;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The chain of causes behind one block. It follows the likeliest cause each time, to a source, a break or a loop. */
public final class CauseChain {
    private final InspectedBuild build;
    private final BlockView view;
    private final CauseSentences sentences;
    private final List<Link> links = new ArrayList<>();
    private final Set<Integer> passed = new LinkedHashSet<>();
    /** The blocks with no power that lie between the start and the first that has some. */
    private final List<Integer> unpowered = new ArrayList<>();

    private boolean metPower;
    private boolean broken;
    private Optional<NearMiss> miss = Optional.empty();
    private int end;

    public CauseChain(InspectedBuild build, int start) {
        this.build = build;
        view = build.grid();
        sentences = new CauseSentences(build);
        end = start;
        for (Optional<Integer> next = Optional.of(start); next.isPresent(); next = follow(visit(end))) {
            end = next.get();
        }
        if (miss.isEmpty()) {
            // These blocks have a feed already, so a signal that has a job of its own is another line, not a miss.
            PartJobs jobs = new PartJobs(build);
            miss = NearMissFinder.among(
                    build, unpowered, near -> near.live() && near.cause().looksJoined() && !jobs.hasJob(near.source()));
        }
    }

    List<Link> links() {
        return links;
    }

    /** Every block on the way, each piece of dust included. */
    Set<Integer> passed() {
        return passed;
    }

    public Optional<NearMiss> miss() {
        return miss;
    }

    /** Whether the start is off because its wire is too long or leads nowhere, whatever the inputs are. */
    boolean isBroken() {
        return broken;
    }

    /** The last block of the chain. */
    public int end() {
        return end;
    }

    /** Puts a block into words, or the whole wire or row of repeaters that it ends, and returns what decides it. */
    private List<Feed> visit(int cell) {
        Part part = view.at(cell);
        boolean agrees = Disagreement.at(view, cell) == Disagreement.NONE;
        if (part.is(Kind.DUST) && agrees) {
            return visit(WireTrace.upstream(view, cell));
        }
        ChainSegment segment =
                part.is(Kind.REPEATER) ? ChainSegment.ofRepeaters(view, cell) : new ChainSegment(List.of(cell), false);
        end = segment.head();
        List<Feed> causes = DecidingFeeds.of(view, end);
        link(
                cell,
                end == cell
                        ? sentences.of(cell, causes)
                        : message("link.wire", segment.describe(build), sentences.cause(end, causes)));
        passed.addAll(segment.cells());
        boolean needsPower = part.takesPower();
        metPower |= needsPower ? view.isPowered(cell) || part.isLocked() : causes.isEmpty() || strength(view, cell) > 0;
        note(List.of(end), causes, needsPower && part.drive() == Part.UNDRIVEN);
        metPower |= part.is(Kind.TORCH);
        return causes;
    }

    private List<Feed> visit(WireTrace wire) {
        List<Integer> path = wire.path();
        end = path.get(path.size() - 1);
        Part last = view.at(end);
        boolean driven = last.drive() != Part.UNDRIVEN && wire.entries().isEmpty();
        Message cause = driven ? message("cause.driven", last.drive()) : sentences.feeding(wire.entries());
        for (ChainSegment segment : ChainSegment.ofDust(view, path)) {
            Message told = segment.describe(build);
            link(segment.tail(), segment.head() == end ? message("link.wire", told, cause) : message("link.run", told));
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
        if (needsFeed
                && miss.isEmpty()
                && causes.stream().allMatch(feed -> DecidingFeeds.isPassive(view.at(feed.source())))) {
            miss = NearMissFinder.among(build, cells);
            broken = !metPower;
        }
    }

    private NearMiss runOut(int lastLive, int steps) {
        WireTrace live = WireTrace.upstream(view, lastLive);
        int source = live.entries().isEmpty()
                ? live.path().get(live.path().size() - 1)
                : live.entries().get(0).source();
        Message message = message("miss.runs-out", build.name(source), build.place(lastLive), steps);
        return new NearMiss(NearMiss.Cause.RUNS_OUT, lastLive, source, true, message);
    }

    /** The next block to visit, or nothing once the chain has come to a source or to a block already passed. */
    private Optional<Integer> follow(List<Feed> causes) {
        if (causes.isEmpty()) {
            return Optional.empty();
        }
        Feed feed = causes.get(0);
        if (feed.via() != Feed.NOTHING) {
            passed.add(feed.via());
        }
        if (DecidingFeeds.isOrigin(view, feed)) {
            end = feed.source();
            passed.add(end);
            String part = feed.route() == Route.FRAME
                    ? "item_frame"
                    : view.at(end).state().name();
            links.add(new Link(build.place(end), part, Math.min(feed.strength(), Power.FULL), sentences.origin(feed)));
            return Optional.empty();
        }
        if (passed.contains(feed.source())) {
            link(feed.source(), message("link.loop", build.name(feed.source())));
            return Optional.empty();
        }
        return Optional.of(feed.source());
    }

    private void link(int cell, Message message) {
        passed.add(cell);
        links.add(new Link(build.place(cell), view.at(cell).state().name(), strength(view, cell), message));
    }

    /** What a block gives, or for one that gives nothing, what it shows or passes on. */
    static int strength(BlockView view, int cell) {
        Part part = view.at(cell);
        if (part.is(Kind.HOPPER)) {
            return part.isOn() ? 0 : Power.FULL;
        }
        boolean conductor = part.conducts() && !part.takesPower();
        return Math.min(Power.FULL, Math.max(view.level(cell), conductor ? Power.conducted(view, cell) : 0));
    }
}
