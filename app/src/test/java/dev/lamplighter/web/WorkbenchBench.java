package dev.lamplighter.web;

import dev.lamplighter.testing.Shared;
import java.util.Locale;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** The figures in docs/workbench.md. It lives with the tests for their browser, and runs only when asked for by name. */
@TestMethodOrder(MethodOrderer.MethodName.class)
class WorkbenchBench extends InBrowser {
    private static final String TIME_TO_SCREEN = """
            window.shown = new Promise((resolve) => addEventListener("drop", () => {
              const dropped = performance.now();
              new MutationObserver(() => resolve(performance.now() - dropped))
                .observe(document.body, { subtree: true, attributeFilter: ["data-drawn"] });
            }));
            """;
    /** Over ten seconds: ticks and pictures a second, and the longest that a timer, and so a click, had to wait. */
    private static final String RESPONSE = """
            const tick = () => Number(document.querySelector(".clock").textContent.replace(/\\D/g, ""));
            const [began, first] = [performance.now(), tick()];
            let [pictures, longest] = [0, 0];
            new MutationObserver(() => pictures++).observe(document.body, { subtree: true, attributeFilter: ["data-drawn"] });
            return (async () => {
              for (let before = began; before < began + 10_000; before = performance.now()) {
                await new Promise((resume) => setTimeout(resume));
                longest = Math.max(longest, performance.now() - before);
              }
              return `${(tick() - first) / 10} game ticks and ${pictures / 10} pictures a second;`
                + ` the page's longest pause was ${Math.round(longest)} ms`;
            })();
            """;

    @Test
    void cpu() {
        measure("cpu.schem", "cpu.yaml");
    }

    @Test
    void life() {
        measure("life.litematic", "life.yaml");
    }

    private void measure(String build, String spec) {
        browser.script(TIME_TO_SCREEN);
        browser.drop(Shared.path("workloads/" + build), Shared.path("workloads/" + spec));
        browser.find("[data-drawn]");
        double seconds = Double.parseDouble(browser.script("return shown")) / 1000;
        browser.click("Spec");
        browser.click("Play this test");
        browser.see("Running");
        System.out.printf(Locale.ROOT, "%s: on screen in %.1f s; %s%n", build, seconds, browser.script(RESPONSE));
    }
}
