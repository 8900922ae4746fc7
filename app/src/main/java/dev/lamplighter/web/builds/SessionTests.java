package dev.lamplighter.web.builds;

import dev.lamplighter.input.InputException;
import dev.lamplighter.json.Json;
import dev.lamplighter.service.SpecTester;
import dev.lamplighter.spec.Step;
import dev.lamplighter.spec.TestCase;
import dev.lamplighter.text.Message;
import dev.lamplighter.verify.TestFailure;
import dev.lamplighter.verify.TestResult;
import dev.lamplighter.verify.items.ItemReportText;
import dev.lamplighter.verify.plan.TestPlan;
import dev.lamplighter.work.Job;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs a session's tests, and takes its run to the moment at which one failed. */
record SessionTests(Session session) {
    private static final int MOST_MISMATCHES = 4;

    Json runAll(Job job) {
        List<TestPlan> plans = session.fitted().plans();
        List<Json> outcomes = new ArrayList<>();
        Map<Integer, List<Step>> failures = new HashMap<>();
        for (TestPlan plan : plans) {
            int index = outcomes.size();
            job.progress(Messages.message("testing", plan.test().name()), index, index == 0 ? 0 : plans.size());
            // The page asks for the explanation itself, once the user has gone to the failure.
            // Only the tester that explains also accounts for items.
            SpecTester tester = plan.involvesItems() ? SpecTester.DEFAULT : SpecTester.UNEXPLAINED;
            TestResult result = tester.run(plan, job).result();
            result.failure().ifPresent(failure -> failures.put(index, wayTo(failure, plan.test())));
            outcomes.add(json(result));
        }
        session.remember(failures);
        return Json.object().with("tests", outcomes);
    }

    List<Step> stepsOf(int test) {
        List<TestPlan> plans = session.fitted().plans();
        if (test < 0 || test >= plans.size()) {
            throw noSuchTest();
        }
        return plans.get(test).test().steps();
    }

    /** Replays a test up to its failure. The session's lock is released between bursts, so that the page can still draw. */
    Json replay(int test, Job job) {
        List<Step> steps = session.wayToFailure(test).orElseThrow(SessionTests::noSuchTest);
        long total = steps.stream()
                .mapToLong(step -> step instanceof Step.Wait wait ? wait.ticks() : 0)
                .sum();
        session.restart(steps);
        while (!job.shouldStop() && session.withRun(InteractiveRun::advanceScript)) {
            job.progress(Messages.message("replaying"), session.withRun(InteractiveRun::tick), total);
        }
        return Json.object();
    }

    private static List<Step> wayTo(TestFailure failure, TestCase test) {
        return !(test instanceof TestCase.Scenario)
                ? failure.replay()
                : test.steps().subList(0, failure.step().orElse(test.steps().size()));
    }

    private static Json json(TestResult result) {
        List<Message> details = new ArrayList<>();
        Json json = Json.object().with("name", result.name()).with("verdict", result.verdict());
        result.failure().ifPresent(failure -> {
            details.add(failure.summary());
            failure.mismatches().stream().limit(MOST_MISMATCHES).forEach(wrong -> details.add(wrong.message()));
            details.addAll(failure.notes());
            json.with("line", failure.where().line())
                    .with("at", failure.at().map(Positions::json).orElse(null));
        });
        details.addAll(result.notes());
        result.items().ifPresent(items -> details.addAll(ItemReportText.lines(items)));
        return json.with("details", details);
    }

    private static InputException noSuchTest() {
        return new InputException("", Messages.message("no-test"));
    }
}
