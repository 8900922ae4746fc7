import dev.lamplighter.lamps.Circuit;
import dev.lamplighter.lamps.Part;
import dev.lamplighter.pipes.PipeMap;

/** Both puzzles from Java. Run it with {@code java -cp app/target/lamplighter.jar examples/api/Puzzles.java}. */
public class Puzzles {
    public static void main(String[] args) {
        Circuit circuit = Circuit.builder(3, 1)
                .put(0, 0, Part.BLOCK)
                .put(1, 0, Part.LAMP)
                .put(2, 0, Part.LAMP)
                .build();
        System.out.println(circuit.solve());
        circuit.check().findings().forEach(finding -> System.out.println(finding.message()));

        PipeMap map = PipeMap.parse("""
                2 4
                M-4.
                ...Z
                """);
        map.solve().answer().ifPresent(System.out::println);
        System.out.println(map.explain(1, 3).summary());
    }
}
