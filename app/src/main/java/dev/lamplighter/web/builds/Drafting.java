package dev.lamplighter.web.builds;

import dev.lamplighter.json.Json;
import dev.lamplighter.spec.PortValue;
import dev.lamplighter.spec.Spec;
import dev.lamplighter.spec.Step;
import dev.lamplighter.spec.TestCase.Claim;
import dev.lamplighter.spec.format.SpecWriter;
import dev.lamplighter.verify.guess.Draft;
import dev.lamplighter.verify.guess.GuessedSpec;
import dev.lamplighter.work.Job;
import dev.lamplighter.world.Pos;
import java.util.ArrayList;
import java.util.List;

/** Writes a spec for a build that came without one. */
record Drafting(Session session) {

    /** The spec that {@code init} writes. */
    Json guess(Job job) {
        return Json.object().with("spec", Draft.of(session.setup().site(), job).yaml(session.name()));
    }

    /** The spec that {@code --always} stands for. It has no example, which a broken build would have got wrong. */
    Json claim(String condition, Job job) {
        Spec spec = GuessedSpec.of("", condition, session.setup().site(), job);
        Claim claim = (Claim) spec.tests().get(0);
        List<String> lines = new ArrayList<>(List.of("format: 1", "build: " + SpecWriter.text(session.name())));
        if (!spec.origin().equals(Pos.ZERO)) {
            lines.add("origin: " + spec.origin());
        }
        lines.add("ports:");
        spec.ports().forEach(port -> lines.add("  " + port.name() + ": " + SpecWriter.port(port)));
        lines.add("tests:");
        lines.add("  - name: " + SpecWriter.text(condition));
        lines.add("    always: " + SpecWriter.text(condition));
        if (!claim.held().isEmpty()) {
            lines.add("    hold: " + PortValue.print(claim.held()));
        }
        for (Step step : claim.steps()) {
            if (step instanceof Step.UsePort button) {
                lines.add("    steps: [wait: settled, use: " + button.port().name() + "]");
            }
        }
        return Json.object().with("spec", String.join("\n", lines) + "\n");
    }
}
