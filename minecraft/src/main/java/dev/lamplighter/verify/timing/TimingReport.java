package dev.lamplighter.verify.timing;

import static dev.lamplighter.verify.timing.Messages.message;

import dev.lamplighter.spec.Port;
import dev.lamplighter.spec.Ticks;
import dev.lamplighter.text.Message;
import dev.lamplighter.world.Pos;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** A {@link Timing} in words. */
public record TimingReport(Timing timing) {
    /** A port with more positions than this, such as a screen, gets only its range of delays. */
    private static final int MAX_LISTED = 64;

    /** The delay of each output, a port to a line, under a heading. */
    public List<Message> delays() {
        Map<Port, List<Timing.Output>> byPort = timing.outputs().stream()
                .collect(Collectors.groupingBy(output -> output.bit().port(), LinkedHashMap::new, Collectors.toList()));
        int width = byPort.keySet().stream()
                .mapToInt(port -> port.name().length())
                .max()
                .orElseThrow();
        List<Message> lines =
                new ArrayList<>(List.of(message(isProved(Certainty.EVERY_DELAY) ? "delays" : "delays.sample")));
        byPort.forEach((port, outputs) -> lines.add(message(
                "delays.port", port.name() + " ".repeat(width - port.name().length()), delays(outputs))));
        return lines;
    }

    private static String delays(List<Timing.Output> outputs) {
        if (outputs.size() > MAX_LISTED) {
            IntSummaryStatistics range = outputs.stream()
                    .filter(output -> output.slowest().isPresent())
                    .mapToInt(Timing.Output::gameTicks)
                    .summaryStatistics();
            return range.getCount() == 0
                    ? "-"
                    : message("delays.range", Ticks.print(range.getMin()), Ticks.print(range.getMax()))
                            .toString();
        }
        return outputs.stream()
                .map(output -> output.slowest().isPresent() ? Ticks.print(output.gameTicks()) : "-")
                .collect(Collectors.joining(" "));
    }

    /** The repeaters that could be shorter, and what that gains. */
    public List<Message> advice() {
        List<Message> lines = new ArrayList<>();
        timing.shorter().ifPresent(shorter -> {
            String gain = shorter.gameTicks() < timing.gameTicks() ? "faster" : "same";
            Message delay = message(
                    shorter.certainty().covers(Certainty.WORST_DELAY) ? "time" : "time.sample",
                    Ticks.print(shorter.gameTicks()));
            lines.add(message("shorter." + gain, shorter.settings().size(), delay));
            shorter.settings().forEach(setting -> lines.add(message("indented", advice(setting))));
        });
        return lines;
    }

    public Message advice(ShorterRepeaters.Setting setting) {
        return message("shorter.repeater", timing.placedBuild().shown(setting.pos()), setting.from(), setting.to());
    }

    /** The glitches, the rate and the worst delay, a line each. */
    public List<Message> figures() {
        List<Message> lines = new ArrayList<>(List.of(glitches()));
        timing.throughput().ifPresent(throughput -> {
            lines.add(rate(throughput.rate()));
            throughput
                    .burst()
                    .map(this::burst)
                    .or(() -> throughput.faster().map(TimingReport::failure))
                    .ifPresent(line -> lines.add(message("indented", line)));
        });
        lines.add(summary());
        return lines;
    }

    private static Message rate(Rate rate) {
        return message(
                rate.isPipelined() ? "rate.pipelined" : "rate",
                rate.hertz().toPlainString(),
                Ticks.print(rate.period()),
                Ticks.print(rate.latency()),
                rate.inputs());
    }

    private Message burst(BurstRate burst) {
        Pos torch = timing.placedBuild().shown(burst.torch());
        return message("rate.burst", burst.rate().hertz().toPlainString(), burst.length(), torch);
    }

    private static Message failure(RateFailure failure) {
        return message(
                "rate.failure", failure.rate().hertz().toPlainString(), failure.wrong(), names(failure.outputs()));
    }

    /** The worst delay, and how sure it is. */
    public Message summary() {
        String method = timing.coverage().method().name().toLowerCase(Locale.ROOT);
        return message(
                "worst." + method,
                Ticks.print(timing.gameTicks()),
                timing.gameTicks(),
                timing.coverage().tried());
    }

    private Message glitches() {
        List<Timing.Output> glitching = timing.outputs().stream()
                .filter(output -> output.glitch().isPresent())
                .toList();
        String sure = isProved(Certainty.EVERYTHING) ? "" : ".sample";
        if (glitching.isEmpty()) {
            return message("glitches.none" + sure);
        }
        InputChange example = glitching.get(0).glitch().orElseThrow();
        Message found = message(
                "glitches",
                names(glitching.stream().map(Timing.Output::bit).toList()),
                glitching.get(0).bit(),
                timing.inputs().print(example.from()),
                timing.inputs().print(example.to()));
        return sure.isEmpty() || glitching.size() == timing.outputs().size() ? found : message("glitches.more", found);
    }

    /** With neighbouring bits of a port joined, as in {@code sum[1..7]}. */
    private static Message names(List<OutputBit> bits) {
        List<String> names = new ArrayList<>();
        for (int first = 0; first < bits.size(); ) {
            OutputBit bit = bits.get(first);
            int count = 1;
            while (first + count < bits.size()
                    && bits.get(first + count).equals(new OutputBit(bit.port(), bit.index() + count))) {
                count++;
            }
            names.add(
                    count == 1
                            ? bit.toString()
                            : bit.port().name() + "[" + bit.index() + ".." + (bit.index() + count - 1) + "]");
            first += count;
        }
        return dev.lamplighter.diagnose.Messages.some(names, 8);
    }

    private boolean isProved(Certainty wanted) {
        return timing.coverage().certainty().covers(wanted);
    }
}
