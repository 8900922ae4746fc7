package dev.lamplighter.verify.guess.storage;

import dev.lamplighter.spec.Port;
import dev.lamplighter.spec.format.SpecWriter;
import dev.lamplighter.verify.PlacedBuild;
import dev.lamplighter.verify.guess.layout.GuessedPort;
import dev.lamplighter.work.Job;
import dev.lamplighter.world.Box;
import dev.lamplighter.world.Build;
import dev.lamplighter.world.Pos;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** The ports and tests of a storage machine's first spec: for each machine in the file, how it was fed and what it did. */
public final class StorageSpec {
    private static final int MAX_NAMED = 3;
    private static final int BLOCKS_PER_HOPPER = 12;

    private static final int MOST_BLOCKS_PER_HOPPER = 50;
    private static final int BLOCKS_PER_ROUTED_CONTAINER = 12;

    /** No door or computer passes items through so many containers from a place that could be fed. */
    private static final int LONG_ROUTES = 24;

    private final PlacedBuild placedBuild;
    private final ItemPaths paths;
    private final List<Machine> machines = new ArrayList<>();

    /**
     * One variant that can be fed.
     *
     * @param guesses by the names of their ports
     * @param throwers the droppers and the like at the ends of its paths
     */
    private record Machine(String name, Box box, Map<String, ItemPort> guesses, List<Pos> throwers) {}

    private StorageSpec(PlacedBuild placedBuild) {
        this.placedBuild = placedBuild;
        this.paths = new ItemPaths(placedBuild.build());
        Map<Variant, List<ItemPort>> fed = new LinkedHashMap<>();
        for (Variant variant : Variant.allIn(placedBuild.build(), paths)) {
            List<ItemPort> ports = ItemPort.allIn(variant, paths);
            if (ports.stream().anyMatch(port -> port.role() != ItemPort.Role.OUT)) {
                fed.put(variant, ports);
            }
        }
        fed.forEach((variant, ports) -> {
            int number = machines.size() + 1;
            String name = fed.size() == 1
                    ? ""
                    : "variant " + number
                            + variant.region()
                                    .map(region -> " (" + region.replaceAll("\\p{Cc}|\\R", " ") + ")")
                                    .orElse("");
            machines.add(new Machine(
                    name,
                    variant.box(),
                    named(ports, fed.size() == 1 ? "" : "v" + number + "_"),
                    variant.containers().stream().filter(paths::isThrower).toList()));
        });
    }

    /** Finds the ports, and runs nothing. It is empty if there is no way in for items, or they are a sideline. */
    public static Optional<StorageSpec> of(PlacedBuild placedBuild) {
        return Optional.of(new StorageSpec(placedBuild))
                .filter(spec -> !spec.machines.isEmpty() && spec.isMainlyForItems());
    }

    /** A few containers do not make a storage machine of a build that has levers, lamps or other ports for signals. */
    private boolean isMainlyForItems() {
        Build build = placedBuild.build();
        long hoppers = hoppersOutsideClocks(build);
        long routed = machines.stream()
                .flatMap(machine -> machine.guesses().values().stream())
                .flatMap(port -> port.positions().stream())
                .flatMap(pos -> paths.downstream(pos).stream())
                .distinct()
                .count();
        return routed >= LONG_ROUTES
                || routed * BLOCKS_PER_ROUTED_CONTAINER >= build.blockCount()
                || (hoppers > 1 && hoppers * MOST_BLOCKS_PER_HOPPER >= build.blockCount())
                || GuessedPort.allIn(build).isEmpty();
    }

    /** Whether a build has more hoppers than the clocks and timers of a door or a computer would explain. */
    public static boolean isRichInHoppers(Build build) {
        return hoppersOutsideClocks(build) * BLOCKS_PER_HOPPER >= build.blockCount();
    }

    private static long hoppersOutsideClocks(Build build) {
        return build.blockEntities().keySet().stream()
                .filter(pos -> build.get(pos).name().equals("hopper") && !isHalfOfClock(build, pos))
                .count();
    }

    private static boolean isHalfOfClock(Build build, Pos hopper) {
        Pos ahead = ItemPaths.front(build, hopper);
        return build.get(ahead).name().matches("hopper|dropper")
                && ItemPaths.front(build, ahead).equals(hopper);
    }

    private static Map<String, ItemPort> named(List<ItemPort> ports, String prefix) {
        Map<String, ItemPort> named = new LinkedHashMap<>();
        for (ItemPort port : ports) {
            long alike = named.values().stream()
                    .filter(earlier -> earlier.role() == port.role())
                    .count();
            named.put(prefix + port.role().portName + (alike == 0 ? "" : alike + 1), port);
        }
        return named;
    }

    /** What was found, for a person. */
    public List<String> summary() {
        List<String> lines = new ArrayList<>();
        lines.add(
                machines.size() == 1
                        ? "This looks like a storage machine."
                        : "This looks like " + machines.size() + " storage machines side by side.");
        for (Machine machine : machines) {
            if (!machine.name().isEmpty()) {
                lines.add(heading(machine, placedBuild.corner()));
            }
            machine.guesses()
                    .forEach((name, port) -> lines.add("  " + name + ", " + port.role().description + ": "
                            + places(port.positions(), placedBuild.corner())));
            thrown(machine, placedBuild.corner()).ifPresent(line -> lines.add("  " + line));
        }
        return lines;
    }

    private static String heading(Machine machine, Pos corner) {
        return machine.name() + ", from " + machine.box().min().plus(corner) + " to "
                + machine.box().max().plus(corner);
    }

    private Optional<String> thrown(Machine machine, Pos corner) {
        return machine.throwers().isEmpty()
                ? Optional.empty()
                : Optional.of("Items are thrown by " + places(machine.throwers(), corner) + ".");
    }

    private String places(List<Pos> positions, Pos corner) {
        int more = positions.size() - MAX_NAMED;
        return positions.stream()
                .limit(MAX_NAMED)
                .map(pos -> "the " + placedBuild.build().get(pos).name() + " at " + pos.plus(corner))
                .collect(Collectors.joining(", ", "", more > 0 ? ", and " + more + " more" : ""));
    }

    /** Tries each machine, and gives the text from {@code ports:} on. Those for which the job leaves no time are not measured. */
    public String portsAndTests(Job job) {
        List<String> ports = new ArrayList<>(List.of("ports:  # each counts the items in its containers"));
        List<String> tests = new ArrayList<>(
                List.of(
                        "tests:",
                        "  # What it does now, right or wrong. Check the items and the ports, and put in the rate that you want."));
        for (Machine machine : machines) {
            MachineTrial trial = new MachineTrial(placedBuild, machine.guesses());
            if (!machine.name().isEmpty()) {
                ports.add("  # " + heading(machine, Pos.ZERO));
            }
            for (Port port : trial.ports()) {
                String description = Objects.requireNonNull(machine.guesses().get(port.name()))
                        .role()
                        .description;
                ports.add("  " + port.name() + ": " + SpecWriter.port(port) + "  # " + description);
            }
            thrown(machine, Pos.ZERO).ifPresent(line -> ports.add("  # " + line));
            tests.add("  - name: " + SpecWriter.text((machine.name() + " moves items").strip()));
            tests.add("    steps:");
            Duration share = job.remaining().dividedBy(2L * (machines.size() - machines.indexOf(machine)));
            trial.steps(job, share).forEach(line -> tests.add("      " + line));
        }
        return String.join("\n", ports) + "\n" + String.join("\n", tests) + "\n";
    }
}
