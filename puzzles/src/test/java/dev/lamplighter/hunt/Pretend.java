package dev.lamplighter.hunt;

import dev.lamplighter.hunt.Outcome.Counterexample;
import dev.lamplighter.hunt.program.Program;
import dev.lamplighter.hunt.program.Run;
import dev.lamplighter.work.Job;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Programs that are only functions, so that whole hunts take no processes. */
public final class Pretend {
    private Pretend() {}

    public static <C extends Case<C>> Program program(Problem<C> problem, Function<C, String> output) {
        return (input, abandoned) -> Optional.of(Run.printing(output.apply(problem.read("", input))));
    }

    public static <C extends Case<C>> Program wrongOn(Problem<C> problem, Predicate<C> trips) {
        return program(problem, given -> trips.test(given) ? "?" : given.answer());
    }

    /** A program that does as a theory says, and is never lucky. */
    public static <C extends Case<C>> Program following(Problem<C> problem, Theory<C> theory) {
        return (input, abandoned) -> Optional.of(
                theory.forecast().apply(problem.read("", input)) instanceof Forecast.Prints prints
                        ? Run.printing(prints.output())
                        : new Run(Run.Ending.EXITED, 1, "", "crashed"));
    }

    public static <C extends Case<C>> Counterexample hunted(Problem<C> problem, Program program) {
        return new Hunt<>(problem, program, Job.unlimited())
                .search(1, 100)
                .counterexample()
                .orElseThrow();
    }

    /** Shrinks by reductions alone, with no stock of small cases to fall back on. */
    public static <C extends Case<C>> C reduced(Problem<C> problem, C start, Predicate<C> trips) {
        try (Judge<C> judge = new Judge<>(wrongOn(problem, trips), Job.unlimited())) {
            return new Shrinker<>(judge, () -> false)
                    .reduce(new Trial<>(start, Run.printing("?")))
                    .given();
        }
    }

    public static <C extends Case<C>> Theory<C> theory(Problem<C> problem, Mistake... mistakes) {
        return problem.theories(mistakes.length).stream()
                .filter(theory -> theory.mistakes().equals(List.of(mistakes)))
                .findFirst()
                .orElseThrow();
    }

    public static <C extends Case<C>> List<C> everyDesignedCase(Problem<C> problem) {
        List<C> cases = new ArrayList<>(problem.probes());
        Stream.of(Stage.values()).map(problem::designed).forEach(cases::addAll);
        return cases;
    }
}
