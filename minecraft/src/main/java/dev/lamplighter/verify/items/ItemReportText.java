package dev.lamplighter.verify.items;

import static dev.lamplighter.verify.items.Messages.message;

import dev.lamplighter.game.items.ItemReport;
import dev.lamplighter.game.items.ItemReport.Account;
import dev.lamplighter.game.items.ItemReport.End;
import dev.lamplighter.game.items.ItemReport.Fate;
import dev.lamplighter.game.items.ItemReport.Loss;
import dev.lamplighter.game.items.ItemReport.Tally;
import dev.lamplighter.game.items.ItemText;
import dev.lamplighter.text.Message;
import dev.lamplighter.world.facts.Terms;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** An item report as a few lines, however many kinds, places and losses it has. */
public final class ItemReportText {
    private static final int MAX_KINDS = 8;
    private static final int MAX_NAMED = 3;

    private ItemReportText() {}

    public static List<Message> lines(ItemReport report) {
        List<Message> lines = new ArrayList<>();
        Message lost = report.losses().isEmpty() ? message("report.none-lost") : message("report.lost", report.lost());
        lines.add(
                report.in() + report.out() == 0
                        ? message("report.no-flow", ItemText.time(report.ticks()), lost)
                        : message(
                                "report.totals",
                                ItemText.time(report.ticks()),
                                report.in(),
                                report.perHour(report.in()),
                                report.out(),
                                report.perHour(report.out()),
                                lost));
        List<Account> kinds = report.kinds();
        kinds.stream().limit(MAX_KINDS).forEach(kind -> lines.add(account(kind)));
        if (kinds.size() > MAX_KINDS) {
            lines.add(message("report.indented", message("report.more-kinds", kinds.size() - MAX_KINDS)));
        }
        if (!report.breakages().isEmpty()) {
            lines.add(message("report.indented", message("report.broke", tallies(report.breakages()))));
        }
        report.losses().stream()
                .collect(Collectors.groupingBy(Loss::fate, LinkedHashMap::new, Collectors.toList()))
                .forEach((fate, losses) -> lines.add(message("report.indented", losses(fate, losses))));
        return lines;
    }

    /** One loss, in the words of the report. */
    public static Message loss(Loss loss) {
        return losses(loss.fate(), List.of(loss));
    }

    static Message fate(Fate fate) {
        return message("fate." + fate.name().toLowerCase(Locale.ROOT));
    }

    private static Message account(Account kind) {
        List<Message> flows = new ArrayList<>();
        addUnlessNone(flows, "report.in", kind.in());
        addUnlessNone(flows, "report.made", kind.made());
        addUnlessNone(flows, "report.used", kind.used());
        addUnlessNone(flows, "report.out", kind.out());
        List<Message> ends = new ArrayList<>();
        List<End> placed = kind.ends().stream()
                .filter(end -> !end.holder().equals(End.LOOSE))
                .toList();
        placed.stream()
                .limit(MAX_NAMED)
                .forEach(end -> ends.add(message(
                        end.holder().equals(End.DRAINED) ? "report.drained" : "report.held",
                        end.count(),
                        Terms.of(end.holder()),
                        end.at())));
        if (placed.size() > MAX_NAMED) {
            ends.add(message(
                    "report.elsewhere", total(placed.subList(MAX_NAMED, placed.size())), placed.size() - MAX_NAMED));
        }
        addUnlessNone(ends, "report.loose", total(kind.ends()) - total(placed));
        return message(
                flows.isEmpty() || ends.isEmpty() ? "report.kind" : "report.kind.both", kind.item(), flows, ends);
    }

    private static long total(List<End> ends) {
        return ends.stream().mapToLong(End::count).sum();
    }

    private static void addUnlessNone(List<Message> parts, String key, long count) {
        if (count > 0) {
            parts.add(message(key, count));
        }
    }

    private static Message losses(Fate fate, List<Loss> losses) {
        return message("report.loss", fate(fate), tallies(losses));
    }

    /** What, where and when. */
    private static Message tallies(List<? extends Tally> tallies) {
        long first = tallies.stream().mapToLong(Tally::firstTick).min().orElseThrow();
        long last = tallies.stream().mapToLong(Tally::lastTick).max().orElseThrow();
        return message(
                first == last ? "report.tick" : "report.ticks",
                largest(tallies, Tally::item, "loss.item", "loss.more-items"),
                largest(tallies, tally -> tally.at().toString(), "loss.place", "loss.more-places"),
                first,
                last);
    }

    /** The items or places with the largest counts, and a count of the rest. */
    private static Object largest(
            List<? extends Tally> tallies, Function<Tally, String> name, String key, String restKey) {
        List<Map.Entry<String, Long>> groups = tallies.stream()
                .collect(Collectors.groupingBy(name, LinkedHashMap::new, Collectors.summingLong(Tally::count)))
                .entrySet()
                .stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .toList();
        List<Message> named = groups.stream()
                .limit(MAX_NAMED)
                .map(group -> message(groups.size() == 1 ? key + ".only" : key, group.getValue(), group.getKey()))
                .toList();
        long rest =
                groups.stream().skip(MAX_NAMED).mapToLong(Map.Entry::getValue).sum();
        return rest == 0 ? named : message(restKey, named, rest, groups.size() - MAX_NAMED);
    }
}
