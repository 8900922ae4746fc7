package dev.lamplighter.repair.locate;

import dev.lamplighter.block.Part;
import dev.lamplighter.circuit.CircuitGraph;
import dev.lamplighter.diagnose.InspectedBuild;
import dev.lamplighter.diagnose.check.BuildCheck;
import dev.lamplighter.diagnose.check.BuildFault;
import dev.lamplighter.diagnose.check.CheckRule;
import dev.lamplighter.grid.Grid;
import dev.lamplighter.grid.Nearby;
import dev.lamplighter.repair.candidate.Candidate;
import dev.lamplighter.repair.candidate.CandidateGenerator;
import dev.lamplighter.repair.candidate.Correction;
import dev.lamplighter.repair.candidate.Placement;
import dev.lamplighter.repair.candidate.PriorTier;
import dev.lamplighter.repair.candidate.RepeatedCandidates;
import dev.lamplighter.repair.replay.BaselineRun;
import dev.lamplighter.repair.screen.CandidateScreen;
import dev.lamplighter.repair.screen.SpecCase;
import dev.lamplighter.repetition.Repetition;
import dev.lamplighter.work.Job;
import dev.lamplighter.world.Box;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Direction;
import dev.lamplighter.world.Pos;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Fault localisation: weighs the clues, and puts every candidate in the order in which to try them. */
public final class FaultLocator {
    private static final double HINT = 4;
    private static final double DEAD_END = 0.3;
    private static final double ANYWHERE = 0.02;

    /** With no critical gate to go by, a common mistake anywhere in a machine is likelier than a rare one at a clue. */
    private static final double ANYWHERE_IN_MACHINE = 0.3;

    /** What {@code check} finds is the first clue. Its other rules are about states, or are often meant. */
    private static final Map<CheckRule, Double> FINDINGS = Map.of(
            CheckRule.NO_SUPPORT,
            3.0,
            CheckRule.OUT_OF_RANGE,
            0.6,
            CheckRule.FED_BY_NOTHING,
            0.3,
            CheckRule.FACES_NOTHING,
            0.3);

    /** A correction of this {@link #plausibility} is hardly ever beaten by another. */
    private static final double SURE = 0.8;

    /** Trying more places would take hours. In a build with more, only those that a clue points to are tried. */
    private static final int MOST_SPOTS = 300_000;

    private final CandidateGenerator generator;
    private final DeadEnds deadEndSearch;
    private final SliceSimilarity similarity;
    private final RepeatedCandidates repeats;
    private final Map<Correction, Double> plausibilities = new ConcurrentHashMap<>();
    private final List<Pos> spots;
    private final List<SliceSimilarity.Hint> hints;
    private final List<Pos> deadEnds;
    private final SuspicionMap suspicion;
    private Map<Pos, Double> critical = Map.of();
    private Optional<MirrorHints> mirrored = Optional.empty();
    private Set<Pos> inactive = Set.of();
    private List<Departure> departures = List.of();
    private double everywhere;

    /** Gathers the clues that need no simulation. */
    public FaultLocator(CandidateGenerator generator, Box box, Set<Pos> terminals, Job job) {
        this(generator, box, terminals, pos -> true, job);
    }

    /** The same, with candidates at some positions only. */
    public FaultLocator(CandidateGenerator generator, Box box, Set<Pos> terminals, Predicate<Pos> wanted, Job job) {
        this.generator = generator;

        similarity = new SliceSimilarity(generator, Repetition.of(generator.grid(), box));
        repeats = new RepeatedCandidates(generator, similarity.repetition());
        spots = spots(generator, terminals).stream().filter(wanted).toList();
        hints = similarity.hints(spots, job);
        deadEndSearch = new DeadEnds(generator.grid(), terminals);
        deadEnds = deadEndSearch.all();
        suspicion = new SuspicionMap(deadEndSearch.graph());
        suspicion.add(deadEnds.stream().collect(Collectors.toMap(pos -> pos, pos -> DEAD_END)), false);
    }

    /** Whether a finding is of a kind that a mistake in building causes. */
    public static boolean isClue(BuildFault fault) {
        return FINDINGS.containsKey(fault.rule());
    }

    /** Takes in what a check of the build has found. */
    public void addFindings(Build build) {
        InspectedBuild inspected = InspectedBuild.of(build, Pos.ZERO);
        Grid checked = inspected.grid();
        Map<Pos, Double> weights = new HashMap<>();
        for (BuildFault fault : BuildCheck.of(inspected).faults()) {
            if (isClue(fault)) {
                fault.cells()
                        .forEach(cell ->
                                weights.merge(checked.pos(cell), FINDINGS.getOrDefault(fault.rule(), 0.0), Math::max));
            }
        }
        suspicion.add(weights, false);
    }

    /** Takes in the result of {@link CriticalGates}. */
    public void addCriticalGates(Map<Pos, Double> gates) {
        critical = gates;
        Map<Pos, Double> weights = new HashMap<>(gates);
        weights.replaceAll((gate, share) -> share * share);
        suspicion.add(weights, true);
    }

    /** Takes in what the runs of a build that moves blocks or items show. */
    public void addRuns(CandidateScreen exact, List<SpecCase> cases, List<BaselineRun> runs) {
        Map<Pos, Double> unchanged = InactiveParts.of(exact, cases, runs, generator.grid());
        inactive = unchanged.keySet();
        suspicion.add(unchanged, false);
        MachineClues clues = new MachineClues(generator, similarity, runs);
        clues.addTo(suspicion);
        departures = clues.departures;
        everywhere = critical.isEmpty() && !runs.isEmpty() ? ANYWHERE_IN_MACHINE : 0;
        mirrored = clues.mirrored;
        mirrored.ifPresent(halves -> hints.addAll(halves.hints(spots)));
    }

    public List<Departure> departures() {
        return departures;
    }

    /** The candidates that the repeated slices suggest, which are few and often right. */
    public List<CandidateGroup> hinted() {
        return sorted(hints.stream().map(this::group));
    }

    public List<CandidateGroup> all() {
        Stream<Pos> places = spots.stream()
                .filter(pos -> spots.size() <= MOST_SPOTS || suspicion.at(pos) > 0)
                .limit(MOST_SPOTS);
        return sorted(Stream.concat(
                hints.stream().map(this::group),
                places.flatMap(pos -> groups(generator, pos, suspicion.at(pos) + everywhere))));
    }

    /** The groups close to a candidate, to be tried in its place. */
    public List<CandidateGroup> insteadOf(Candidate made, Candidate found) {
        Stream<CandidateGroup> hinted = hints.stream()
                .filter(hint -> hint.candidate().isWithin(3, found))
                .map(this::group);
        return sorted(Stream.concat(
                hinted, around(made.cost() == 0 ? generator : generator.after(made), found).stream()));
    }

    /** The same for a repeated correction: the groups close to it in its middle slice, made in all. */
    public List<CandidateGroup> repeatedInsteadOf(Candidate made, Correction found) {
        return repeated(insteadOf(
                made, new Candidate(found.copies().get(found.copies().size() / 2), 1)));
    }

    /** The groups to try after some edits: those near any clue, the edits, or a gate that is critical with them made. */
    public List<CandidateGroup> after(Candidate made, Map<Pos, Double> gates) {
        CandidateGenerator possible = made.cost() == 0 ? generator : generator.after(made);
        double most = gates.values().stream().max(Double::compare).orElse(1.0);
        Map<Pos, Double> weights = new HashMap<>(gates);
        weights.replaceAll((gate, share) -> Math.pow(share / most, 2));
        made.places().forEach(pos -> weights.merge(pos, DEAD_END, Math::max));
        SuspicionMap near = new SuspicionMap(new CircuitGraph(possible.grid().copy()));
        near.add(weights, true);
        return sorted(Stream.concat(near.suspected(), suspicion.suspected())
                .distinct()
                .filter(possible::isEditable)
                .flatMap(pos -> groups(possible, pos, near.at(pos) + suspicion.at(pos) * (0.5 + near.at(pos)))));
    }

    /** Groups that make the candidates of some others in all like slices, each way of doing so once. */
    public List<CandidateGroup> repeated(List<CandidateGroup> groups) {
        Set<Object> covered = ConcurrentHashMap.newKeySet();
        return groups.stream()
                .map(group -> new CandidateGroup(group.pos(), 0, () -> {
                    List<Candidate> all = new ArrayList<>();
                    for (Candidate single : group.candidates().get()) {
                        List<Candidate> repeated =
                                covered.add(identity(single.placements())) ? repeats.of(single) : List.of();
                        repeated.stream()
                                .limit(1)
                                .forEach(row ->
                                        row.corrections().get(0).copies().forEach(copy -> covered.add(identity(copy))));
                        repeated.stream()
                                .filter(candidate -> covered.add(identity(candidate)))
                                .forEach(all::add);
                    }
                    return all;
                }))
                .toList();
    }

    /**
     * How much a candidate makes the build look as its maker left it: like its other slices, with fewer dead ends, and
     * by undoing a common mistake. For each mistake, about 0 with nothing in its favour, and 1 or 2 for a sure one.
     */
    public double plausibility(Candidate candidate) {
        return candidate.corrections().stream().mapToDouble(this::plausibility).sum() + 0.2 * candidate.prior();
    }

    public boolean isSure(Candidate candidate) {
        return candidate.corrections().stream().allMatch(this::isSure);
    }

    public boolean isSure(Correction correction) {
        return plausibility(correction) >= SURE;
    }

    private double plausibility(Correction correction) {
        return plausibilities.computeIfAbsent(correction, unused -> {
            double copies = correction.copies().size();
            double tied = deadEndSearch.removedBy(correction.placements()) / copies;
            Candidate alone = Candidate.of(List.of(correction), 1);
            double likeness = similarity.gain(alone.placements())
                    + mirrored.map(halves -> halves.gain(alone)).orElse(0.0);
            return likeness / copies + 0.3 * Math.max(-2, Math.min(2, tied));
        });
    }

    /** Equal for candidates that differ only in their materials, or in the order of their edits. */
    public Object identity(Candidate candidate) {
        return identity(candidate.placements());
    }

    private Object identity(List<Placement> placements) {
        return placements.stream()
                .sorted(Comparator.comparing(Placement::pos))
                .flatMap(placement -> Stream.of(placement.pos(), similarity.classOf(placement)))
                .toList();
    }

    public RepeatedCandidates repeats() {
        return repeats;
    }

    public SliceSimilarity similarity() {
        return similarity;
    }

    public List<SliceSimilarity.Hint> hints() {
        return hints;
    }

    public List<Pos> deadEnds() {
        return deadEnds;
    }

    /** The dead ends that nothing else in the build accounts for. */
    public List<Pos> unexplainedDeadEnds() {
        return deadEndSearch.unexplained(inactive);
    }

    public Map<Pos, Double> critical() {
        return critical;
    }

    public double suspicion(Pos pos) {
        return suspicion.at(pos);
    }

    private List<CandidateGroup> around(CandidateGenerator possible, Candidate candidate) {
        Grid grid = possible.grid();
        return sorted(candidate.placements().stream()
                .flatMapToInt(placement -> Arrays.stream(Nearby.cells(grid, grid.cell(placement.pos()))))
                .distinct()
                .mapToObj(grid::pos)
                .flatMap(pos -> groups(possible, pos, DEAD_END + suspicion.at(pos))));
    }

    private CandidateGroup group(SliceSimilarity.Hint hint) {
        Pos pos = hint.candidate().pos();
        double score = HINT * hint.strength() * hint.strength() + suspicion.at(pos) + everywhere + ANYWHERE;
        return new CandidateGroup(pos, score, () -> List.of(hint.candidate()));
    }

    private static Stream<CandidateGroup> groups(CandidateGenerator generator, Pos pos, double suspicion) {
        double score = suspicion + ANYWHERE;
        return Arrays.stream(PriorTier.values())
                .map(tier -> new CandidateGroup(pos, score * tier.weight, () -> generator.at(pos, tier)));
    }

    private static List<CandidateGroup> sorted(Stream<CandidateGroup> groups) {
        return groups.sorted(Comparator.comparingDouble(CandidateGroup::score).reversed())
                .toList();
    }

    /** Where an edit can make a difference: near redstone, water or a terminal, or near any block if pistons can push it. */
    private static List<Pos> spots(CandidateGenerator generator, Set<Pos> terminals) {
        Grid grid = generator.grid();
        BitSet cells = new BitSet();
        IntConsumer surround = cell -> Arrays.stream(Nearby.cells(grid, cell)).forEach(cells::set);
        grid.forEach(cell -> {
            Part part = grid.at(cell);
            if (CircuitGraph.isComponent(part) || part.isWet() || generator.hasPistons()) {
                surround.accept(cell);
                // A block that carries dust is a step further off than the dust.
                surround.accept(grid.step(cell, Direction.DOWN));
            }
        });
        terminals.forEach(pos -> surround.accept(grid.cell(pos)));
        return cells.stream().mapToObj(grid::pos).filter(generator::isEditable).toList();
    }
}
