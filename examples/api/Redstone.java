import dev.lamplighter.minecraft.Builds;
import dev.lamplighter.minecraft.Circuit;
import dev.lamplighter.minecraft.Diagnosis;
import dev.lamplighter.minecraft.Repairs;
import dev.lamplighter.work.Job;
import dev.lamplighter.world.Build;
import java.nio.file.Path;
import java.time.Duration;

/** Real redstone from Java. Run it with {@code java -cp app/target/lamplighter.jar examples/api/Redstone.java}. */
public class Redstone {
    public static void main(String[] args) {
        // Check blocks as a plugin would copy them out of a world.
        Build stale = Build.builder()
                .set(0, 0, 0, "stone")
                .set(0, 1, 0, "lever[face=floor,powered=true]")
                .set(1, 1, 0, "redstone_lamp[lit=false]")
                .build();
        Diagnosis.of(stale).report().findings().forEach(finding -> System.out.println(finding.message()));

        // Run a build, with the ports that its spec names.
        Path spec = Path.of("examples/builds/adder.yaml");
        Circuit adder = Circuit.ofSpec(spec);
        adder.set("a", 9);
        adder.set("b", 12);
        long ticks = adder.settle();
        System.out.println("9 + 12 = " + adder.get("out") + ", after " + ticks + " game ticks");

        // Find the block that a copy of it lacks.
        Build broken = Builds.read(Path.of("examples/broken/adder.mcfunction"));
        System.out.println(Repairs.of(broken).toPass(spec, Job.within(Duration.ofMinutes(1))));
    }
}
