package dev.lamplighter.verify.timing;

import static dev.lamplighter.verify.timing.Messages.message;

import dev.lamplighter.block.Kind;
import dev.lamplighter.diagnose.InspectedBuild;
import dev.lamplighter.game.Simulation;
import dev.lamplighter.report.Explanation;
import dev.lamplighter.spec.Ticks;
import dev.lamplighter.text.Message;
import dev.lamplighter.world.Pos;
import java.util.ArrayList;
import java.util.List;

/**
 * The blocks through which the slowest change reaches its output.
 *
 * @param explanation its chain runs from the output back to the input, and has one link for each wire
 * @param blocks every block of the chain, each piece of dust included, in the build's own coordinates
 * @param end the reference engine, settled after the change
 */
public record CriticalPath(
        InputChange change, OutputBit output, Explanation explanation, List<Pos> blocks, Simulation end) {
    /** Replays a change on the reference engine, which must agree with what a faster one measured. */
    static CriticalPath of(TimedBuild build, InputChange change, int delay) {
        PathTracer tracer = new PathTracer(build, change);
        String from = build.inputs.print(change.from());
        String to = build.inputs.print(change.to());
        if (tracer.response().delay() != delay) {
            throw new IllegalStateException("the engines disagree on the change from " + from + " to " + to);
        }
        InspectedBuild blocks =
                InspectedBuild.of(tracer.end(), build.plan.placedBuild().corner());
        List<ChangeLog.Entry> chain = tracer.chain();
        ChangeLog.Entry earliest = chain.get(chain.size() - 1);
        boolean whole = tracer.isInput(earliest);
        List<Explanation.Link> links = links(blocks, chain, whole ? 0 : earliest.tick());
        Message summary = message("path", tracer.output(), Ticks.print(delay), from, to);
        Explanation explanation = new Explanation(
                links.get(0).at(),
                links.get(0).strength() > 0,
                whole ? summary : message("path.partial", summary),
                links);
        List<Pos> passed = chain.stream()
                .map(entry -> blocks.grid().pos(entry.cell()))
                .distinct()
                .toList();
        return new CriticalPath(change, tracer.output(), explanation, passed, tracer.end());
    }

    private static List<Explanation.Link> links(InspectedBuild blocks, List<ChangeLog.Entry> chain, int start) {
        List<Explanation.Link> links = new ArrayList<>();
        for (int first = 0; first < chain.size(); ) {
            ChangeLog.Entry entry = chain.get(first);
            long dust = chain.stream()
                    .skip(first)
                    .takeWhile(next -> Kind.of(next.state()) == Kind.DUST && next.tick() == entry.tick())
                    .count();
            int next = first + (int) Math.max(1, dust);
            int taken = entry.tick() - (next < chain.size() ? chain.get(next).tick() : start);
            Message words = dust > 1
                    ? message(
                            "link.wire", dust, blocks.place(chain.get(next - 1).cell()), blocks.place(entry.cell()))
                    : describe(blocks, entry);
            links.add(new Explanation.Link(
                    blocks.place(entry.cell()),
                    entry.state().name(),
                    entry.level(),
                    message(
                            taken == 0 ? "link" : "link.delayed",
                            Ticks.print(entry.tick()),
                            words,
                            Ticks.print(taken))));
            first = next;
        }
        return links;
    }

    private static Message describe(InspectedBuild blocks, ChangeLog.Entry entry) {
        if (entry.moved()) {
            return message("link.moved", blocks.place(entry.cell()));
        }
        String state = entry.level() > 0 ? "on" : "off";
        String key = switch (Kind.of(entry.state())) {
            case LAMP -> "lamp." + state;
            case DUST, COMPARATOR -> "strength";
            default -> state;
        };
        return message("link." + key, blocks.name(entry.cell()), entry.level());
    }
}
