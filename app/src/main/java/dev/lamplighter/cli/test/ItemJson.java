package dev.lamplighter.cli.test;

import dev.lamplighter.game.items.ItemReport;
import dev.lamplighter.json.Json;

/** An item report for scripts. Unlike the text, it leaves nothing out. */
public final class ItemJson {
    private ItemJson() {}

    public static Json of(ItemReport report) {
        return flows(Json.object(), report, report.in(), report.out())
                .with("lost", report.lost())
                .with(
                        "kinds",
                        report.kinds().stream()
                                .map(kind -> account(kind, report))
                                .toList())
                .with("losses", report.losses().stream().map(ItemJson::loss).toList())
                .with(
                        "breakages",
                        report.breakages().stream()
                                .map(broken -> tally(Json.object(), broken))
                                .toList());
    }

    private static Json flows(Json json, ItemReport report, long in, long out) {
        return json.with("in", in)
                .with("out", out)
                .with("inPerHour", report.perHour(in))
                .with("outPerHour", report.perHour(out));
    }

    private static Json account(ItemReport.Account kind, ItemReport report) {
        return flows(Json.object().with("item", kind.item()), report, kind.in(), kind.out())
                .with("made", kind.made())
                .with("used", kind.used())
                .with("ends", kind.ends().stream().map(ItemJson::end).toList());
    }

    private static Json end(ItemReport.End end) {
        return Json.object()
                .with("holder", end.holder())
                .with("at", JsonReport.numbers(end.at()))
                .with("count", end.count());
    }

    private static Json loss(ItemReport.Loss loss) {
        return tally(Json.object().with("fate", loss.fate()), loss);
    }

    private static Json tally(Json json, ItemReport.Tally tally) {
        return json.with("item", tally.item())
                .with("count", tally.count())
                .with("at", JsonReport.numbers(tally.at()))
                .with("firstTick", tally.firstTick())
                .with("lastTick", tally.lastTick());
    }
}
