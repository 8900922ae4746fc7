package dev.lamplighter.repair.search;

import dev.lamplighter.diagnose.InspectedBuild;
import dev.lamplighter.diagnose.check.BuildCheck;
import dev.lamplighter.diagnose.check.BuildFault;
import dev.lamplighter.diagnose.check.CheckRule;
import dev.lamplighter.repair.Messages;
import dev.lamplighter.repair.advice.EditInstructions;
import dev.lamplighter.repair.candidate.Candidate;
import dev.lamplighter.repair.locate.Departure;
import dev.lamplighter.repair.locate.FaultLocator;
import dev.lamplighter.repair.locate.SliceSimilarity;
import dev.lamplighter.report.Finding;
import dev.lamplighter.report.Severity;
import dev.lamplighter.text.Message;
import dev.lamplighter.verify.PlacedBuild;
import dev.lamplighter.world.Pos;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The blocks to look at, each with its reason: when no repair was found, and those that still look wrong after one. */
final class SuspectList {
    private static final int LISTED = 6;

    /** Suspects this close together would send a player to the same place twice. */
    private static final int APART = 2;

    private static final int WEIGHED = 100;

    /** After a repair, only an odd one out of this strength is worth a builder's time. */
    private static final double CLEARLY_ODD = 0.9;

    /** An odd block or a loose end this near an edit may be the fault that the edit makes up for. */
    private static final int NEAR = 4;

    private final EditInstructions instructions;
    private final FaultLocator locator;

    private record Suspect(Pos pos, double score, String rule, Supplier<Message> reason) {}

    /** A candidate, and the share of what is wrong that it corrects. */
    record PartialGain(Candidate candidate, double share) {}

    SuspectList(EditInstructions instructions, FaultLocator locator) {
        this.instructions = instructions;
        this.locator = locator;
    }

    List<Finding> listed(Optional<CandidateVerifier.Unproved> unproved, List<PartialGain> gains) {
        List<Suspect> all = new ArrayList<>();
        unproved.ifPresent(likely -> all.add(new Suspect(
                likely.candidate().pos(),
                Double.POSITIVE_INFINITY,
                "unverified",
                () -> Messages.message(
                        "suspect.unproved", instructions.sentences(likely.candidate()), likely.reason()))));
        gains.stream()
                .sorted(Comparator.comparingDouble(PartialGain::share).reversed())
                .limit(WEIGHED)
                .forEach(gain -> all.add(suspect(
                        gain.candidate().pos(),
                        gain.share() * (1 + locator.plausibility(gain.candidate())),
                        "partial",
                        () -> Messages.message(
                                "suspect.partial",
                                instructions.sentences(gain.candidate()),
                                Math.round(100 * gain.share())))));
        locator.hints().forEach(hint -> all.add(odd(hint)));
        locator.critical()
                .forEach((gate, share) -> all.add(suspect(
                        gate,
                        share / 2,
                        "critical",
                        () -> Messages.message(
                                "suspect.critical",
                                instructions.noun(gate),
                                instructions.place(gate),
                                Math.round(100 * share)))));
        for (Departure departure : locator.departures()) {
            all.add(suspect(
                    departure.pos(),
                    departure.weight(),
                    "departure",
                    () -> Messages.message(
                            "suspect.departure." + departure.from().name().toLowerCase(Locale.ROOT),
                            instructions.place(departure.pos()),
                            instructions.place(departure.counterpart()),
                            departure.tick(),
                            departure.round() + 1)));
        }
        for (Pos end : locator.unexplainedDeadEnds()) {
            all.add(suspect(
                    end,
                    0.4,
                    "dead-end",
                    () -> Messages.message("suspect.end", instructions.noun(end), instructions.place(end))));
        }
        return best(all);
    }

    /**
     * What still looks wrong after a repair: a fault that the spec does not show, or that the repair makes up for.
     *
     * @param thorough whether to check the wiring too, which in a large build takes as long as a sure repair does
     * @param harmless whether the tests pass with a further candidate too. If not, the odd block is as its maker meant it.
     */
    List<Finding> remaining(Candidate repair, boolean thorough, Predicate<Candidate> harmless, PlacedBuild repaired) {
        List<Suspect> all = new ArrayList<>();
        locator.hints().stream()
                .filter(hint ->
                        hint.strength() >= CLEARLY_ODD && !hint.candidate().isWithin(0, repair))
                .limit(WEIGHED)
                .filter(hint -> hint.candidate().isWithin(NEAR, repair) || harmless.test(hint.candidate()))
                .forEach(hint -> all.add(odd(hint)));
        InspectedBuild inspected = InspectedBuild.of(repaired.build(), repaired.corner());
        for (BuildFault fault : (thorough ? BuildCheck.of(inspected) : BuildCheck.ofStates(inspected)).faults()) {
            Pos pos = inspected.grid().pos(fault.cell());
            // Makers leave loose ends in builds that work.
            boolean looseEnd = fault.rule() == CheckRule.FED_BY_NOTHING || fault.rule() == CheckRule.FACES_NOTHING;
            if (FaultLocator.isClue(fault)
                    && (!looseEnd || repair.places().stream().anyMatch(edit -> edit.distanceTo(pos) <= NEAR))) {
                all.add(suspect(pos, 0, fault.rule().toString(), fault::message));
            }
        }
        return best(all);
    }

    private Suspect odd(SliceSimilarity.Hint hint) {
        Pos pos = hint.candidate().pos();
        return suspect(
                pos,
                2 * hint.strength() * hint.strength(),
                "odd-one-out",
                () -> Messages.message(
                        "suspect.odd",
                        instructions.described(pos),
                        instructions.place(pos),
                        instructions.described(hint.model()),
                        instructions.place(hint.model())));
    }

    private Suspect suspect(Pos pos, double score, String rule, Supplier<Message> reason) {
        return new Suspect(pos, score + locator.suspicion(pos), rule, reason);
    }

    private List<Finding> best(List<Suspect> all) {
        all.sort(Comparator.comparingDouble(Suspect::score).reversed());
        List<Pos> taken = new ArrayList<>();
        List<Finding> findings = new ArrayList<>();
        for (int i = 0; i < all.size() && findings.size() < LISTED; i++) {
            Suspect one = all.get(i);
            if (taken.stream().allMatch(other -> other.distanceTo(one.pos()) >= APART)) {
                taken.add(one.pos());
                findings.add(new Finding(
                        one.rule(),
                        Severity.WARNING,
                        instructions.place(one.pos()),
                        one.reason().get()));
            }
        }
        return findings;
    }
}
