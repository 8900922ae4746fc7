package dev.lamplighter.diagnose.explain;

import static dev.lamplighter.diagnose.Messages.message;

import dev.lamplighter.block.BlockView;
import dev.lamplighter.block.Coverage;
import dev.lamplighter.block.Feed;
import dev.lamplighter.block.Feed.Route;
import dev.lamplighter.block.Feeds;
import dev.lamplighter.block.Gate;
import dev.lamplighter.block.Kind;
import dev.lamplighter.block.Part;
import dev.lamplighter.block.Power;
import dev.lamplighter.block.piston.PushPlan;
import dev.lamplighter.block.signal.Diode;
import dev.lamplighter.block.signal.Torch;
import dev.lamplighter.diagnose.Disagreement;
import dev.lamplighter.diagnose.InspectedBuild;
import dev.lamplighter.diagnose.Messages;
import dev.lamplighter.text.Message;
import dev.lamplighter.world.facts.Terms;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;

/** One block's state and its immediate cause, in words. */
record CauseSentences(InspectedBuild build) {

    /** Such as "is lit", for any block. */
    Message state(int cell) {
        Part part = build.at(cell);
        if (Gate.TOGGLE.equals(part.gate())) {
            return message(view().level(cell) > 0 ? "state.toggle.on" : "state.toggle.off", Messages.state(part));
        }
        if (part.takesPower() && part.state().has("open")) {
            return message(part.state().isTrue("open") ? "state.door.on" : "state.door.off", Messages.state(part));
        }
        if (part.takesPower()
                && !part.is(Kind.DUST)
                && !part.state().has(part.family().onProperty())) {
            return message(view().isPowered(cell) ? "state.powered.on" : "state.powered.off");
        }
        if (part.takesPower()) {
            return Messages.state(part);
        }
        if (part.conducts() && part.output() == 0 && Power.conducted(view(), cell) > 0) {
            boolean strong = Feeds.ofConductor(view(), cell).stream()
                    .anyMatch(feed ->
                            feed.strength() > 0 && !build.at(feed.source()).is(Kind.DUST));
            return message(strong ? "state.strong" : "state.weak");
        }
        if (part.isReadable() && part.output() == 0) {
            return message("state.reads", view().reading(cell));
        }
        if (part.isSource() || part.conducts()) {
            return part.is(Kind.REDSTONE_BLOCK) ? message("state.always") : Messages.state(part);
        }
        return message(part.family().coverage() == Coverage.NOT_MODELLED ? "state.unmodelled" : "state.insulates");
    }

    /** The sentence for a block whose deciding feeds are these. */
    Message of(int cell, List<Feed> causes) {
        Part part = build.at(cell);
        Disagreement disagreement = Disagreement.at(view(), cell);

        if (disagreement != Disagreement.NONE) {
            Message what = disagreement.describe(view(), cell);
            return message("link.because", build.name(cell), what, delayReason(cell, causes));
        }
        if (!part.takesPower() && (causes.isEmpty() || part.output() > 0)) {
            return source(cell);
        }
        return message("link.because", build.name(cell), state(cell), cause(cell, causes));
    }

    /** Why a block has not followed its inputs. */
    private Message delayReason(int cell, List<Feed> causes) {
        Part part = build.at(cell);
        OptionalInt tick = build.tickIn(cell);
        if (build.isBurntOut(cell)) {
            return message("held.burnt", Torch.BURNOUT_LIMIT, Torch.BURNOUT_WINDOW);
        }
        if (tick.isPresent()) {
            return message("held.due", tick.getAsInt());
        }
        return part.is(Kind.PISTON) ? pistonDelayReason(cell, causes) : message("held.stale");
    }

    private Message pistonDelayReason(int cell, List<Feed> causes) {
        Part piston = build.at(cell);
        if (piston.isOn()) {
            return message("held.piston");
        }
        PushPlan push = PushPlan.extending(view(), cell, piston.facing());
        if (!push.isPossible()) {
            return push.obstacle() == BlockView.FAR
                    ? message("held.overloaded", PushPlan.LIMIT)
                    : message("held.blocked", build.name(push.obstacle()));
        }
        boolean quasi = !causes.isEmpty() && causes.get(0).into() != cell;
        return quasi ? message("held.quasi", cause(cell, causes)) : message("held.piston");
    }

    /** The sentence for where a chain ends. */
    Message origin(Feed feed) {
        if (feed.route() == Route.FRAME) {
            return message("link.frame", build.place(feed.source()), feed.strength());
        }
        return feed.route() == Route.READING
                ? message("link.plain", build.name(feed.source()), message("state.reads", feed.strength()))
                : source(feed.source());
    }

    private Message source(int cell) {
        Part part = build.at(cell);
        if (part.is(Kind.OBSERVER)) {
            return message(
                    "link.observer", build.name(cell), state(cell), build.name(view().step(cell, part.facing())));
        }
        boolean graded = part.output() > 0 && part.output() < Power.FULL;
        Message state = graded
                ? message("state.strength", part.output())
                : part.is(Kind.TARGET) ? Messages.state(part) : state(cell);
        return message("link.plain", build.name(cell), state);
    }

    /** Such as "the lever at 0 1 0 powers it", for any block that takes power. */
    Message cause(int cell, List<Feed> causes) {
        Part part = build.at(cell);
        if (part.is(Kind.REPEATER) && part.isLocked()) {
            return message("cause.locked", build.name(causes.get(0).source()));
        }
        if (part.drive() != Part.UNDRIVEN && part.drive() >= Feeds.strength(Feeds.of(view(), cell))) {
            return message("cause.driven", part.drive());
        }
        if (part.is(Kind.COMPARATOR) && Diode.back(view(), cell) > 0) {
            return comparison(cell);
        }
        if (part.is(Kind.POWERED_RAIL) && part.isOn() && Feeds.strength(causes) == 0) {
            return message("cause.rails");
        }
        if (part.is(Kind.TORCH)) {
            return onSupport(view().step(cell, Objects.requireNonNull(part.support())), causes);
        }
        if (causes.isEmpty() && part.kind().isDiode()) {
            return message("cause.bare-back", build.name(view().step(cell, part.facing())));
        }
        boolean quasi = !causes.isEmpty() && causes.get(0).into() != cell && !part.is(Kind.DOOR);
        return quasi ? message("cause.quasi", feeding(causes)) : feeding(causes);
    }

    private Message onSupport(int support, List<Feed> causes) {
        if (causes.isEmpty()) {
            return message("cause.support.bare", build.name(support));
        }
        Feed first = causes.get(0);
        if (first.source() == support && first.strength() > 0) {
            return message("cause.support.source", build.name(support));
        }
        return first.strength() > 0
                ? message("cause.support.on", build.name(support), build.name(first.source()))
                : withOthers(message("cause.support.off", build.name(support), build.name(first.source())), causes);
    }

    private Message comparison(int cell) {
        Part part = build.at(cell);
        int back = Diode.back(view(), cell);
        int side = Diode.side(view(), cell);
        List<Feed> behind = DecidingFeeds.deciding(view(), Feeds.of(view(), cell));
        Message from = behind.isEmpty() ? message("from.test") : from(behind.get(0));
        if (side == 0) {
            return message("cause.passes", back, from);
        }
        Feed beside =
                DecidingFeeds.deciding(view(), Feeds.atSides(view(), cell)).get(0);
        String key = part.subtracts() ? "cause.subtracts" : side > back ? "cause.outweighed" : "cause.compares";
        return message(key, back, from, side, from(beside));
    }

    /** Such as "the lever at 0 1 0 powers it". */
    Message feeding(List<Feed> causes) {
        if (causes.isEmpty()) {
            return message("cause.nothing");
        }
        Feed first = causes.get(0);
        return first.strength() > 0
                ? message("cause.fed", from(first))
                : withOthers(message("cause.unfed", from(first)), causes);
    }

    private Message withOthers(Message first, List<Feed> causes) {
        List<Message> others = causes.stream()
                .skip(1)
                .filter(feed -> !DecidingFeeds.isPassive(build.at(feed.source())))
                .map(feed -> message("the", build.name(feed.source())))
                .toList();
        return others.isEmpty() ? first : message("cause.others", first, Messages.some(others, 3));
    }

    private Message from(Feed feed) {
        Message source = feed.route() == Route.FRAME
                ? message("named", Terms.of("item frame"), build.place(feed.source()))
                : build.name(feed.source());
        return feed.via() == Feed.NOTHING
                ? message("the", source)
                : message("from.through", source, build.name(feed.via()));
    }

    private BlockView view() {
        return build.grid();
    }
}
