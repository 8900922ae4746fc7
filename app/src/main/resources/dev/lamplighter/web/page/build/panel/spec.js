/** @import { Outline, TestOutcome } from "../../types.js" */
/** @import { Desk } from "./desk.js" */
import { fill, h } from "../../dom.js";
import { Refusal } from "../../server.js";
import { button, iconButton } from "../../ui/controls.js";
import { Editor } from "../../ui/editor.js";
import { badge } from "../../ui/report.js";
import { Task } from "../../ui/task.js";
import { words } from "../../words.js";

const TYPING_MILLIS = 350;

/** The spec, to edit and to run. */
export class SpecPanel {
  /** Runs tests, and searches for a repair: one at a time. */
  task = new Task();
  #tests = h("ul", { class: "tests", "aria-live": "polite" });
  /** @type {Outline["tests"]} */
  #outlined = [];
  #pending = 0;

  /**
   * @param {Desk} desk
   * @param {HTMLElement} repairButton
   * @param {() => void} explain asks why of the selected block
   */
  constructor(desk, repairButton, explain) {
    this.desk = desk;
    this.explain = explain;
    this.editor = new Editor(words.spec, (text) => {
      desk.session.spec = text;
      clearTimeout(this.#pending);
      this.#pending = setTimeout(() => this.send(), TYPING_MILLIS);
    });
    this.editor.text = desk.session.spec;
    const runButton = button(words.runTests, () => this.runTests(), { icon: "play", style: "primary" });
    const actions = h("div", { class: "actions" }, runButton, repairButton);
    const results = h("div", { class: "results scroll" }, actions, this.task.element, this.#tests);
    this.element = h("div", { class: "spec" }, results, this.editor.element);
    this.editor.area.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.runTests();
    });
  }

  /** @param {string} text */
  replace(text) {
    this.desk.session.spec = text;
    this.editor.text = text;
    return this.send();
  }

  /**
   * Has the server read the spec and wire its ports.
   * @returns {Promise<boolean>} whether it is free of mistakes
   */
  async send() {
    const { session, marks, run } = this.desk;
    clearTimeout(this.#pending);
    try {
      const { ports, tests } = await session.sendSpec();
      this.editor.showFault(null);
      this.#outlined = tests;
      this.#list([]);
      marks.set({ ports });
      await run.act({ do: "look" });
      return true;
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      this.editor.showFault(failure);
      return false;
    }
  }

  async runTests() {
    if (!(await this.send())) return;
    this.desk.marks.set({ ghosts: [] });
    const result = await this.desk.session.reach("test", (path) => this.task.run(words.testing, path, {}));
    if (result) this.#list(result.tests);
    if (result?.tests.length === 0) this.task.show(h("p", { class: "hint" }, words.noTests));
  }

  /** @param {TestOutcome[]} outcomes none, if the tests have not been run */
  #list(outcomes) {
    const { run } = this.desk;
    const rows = this.#outlined.map(({ name, playable }, test) => {
      const outcome = outcomes.at(test);
      const mood = outcome?.verdict === "passed" ? "good" : outcome?.verdict === "failed" ? "bad" : "unsure";
      const mark = outcome ? badge(mood) : h("span", { class: "badge" });
      if (outcome) Object.assign(mark, { role: "img", ariaLabel: words.outcome[outcome.verdict] });
      const play = () => run.act({ do: "play", test }).then(() => run.start());
      return h(
        "li",
        { class: outcome?.verdict },
        h("header", {}, mark, h("span", {}, name), playable && iconButton("play", words.playTest, play)),
        outcome?.details.length ? h("p", {}, outcome.details.join("\n")) : null,
        outcome?.verdict === "failed" && button(words.goToFailure, () => this.#jump(test, outcome)),
      );
    });
    fill(this.#tests, ...rows);
  }

  /**
   * Replays a test up to its failure, and points at the first wrong bit and at the line.
   * @param {number} test
   * @param {TestOutcome} outcome
   */
  async #jump(test, { at, line }) {
    const { run, go, session } = this.desk;
    run.pause();
    this.editor.mark(line ?? 0);
    await session.reach("replay", (path) => this.task.run(words.replaying, path, { test }));
    await run.act({ do: "look" });
    if (!at) return;
    go(at);
    this.explain();
  }
}
