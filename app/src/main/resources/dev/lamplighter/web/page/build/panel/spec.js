/** @import { Outline, TestOutcome } from "../../types.js" */
/** @import { Desk } from "./desk.js" */
import { fill, h } from "../../dom.js";
import { openFiles } from "../../opening.js";
import { Refusal } from "../../server.js";
import { shelf } from "../../shelf.js";
import { button } from "../../ui/controls.js";
import { Editor, TYPING_MILLIS } from "../../ui/editor.js";
import { Task } from "../../ui/task.js";
import { words } from "../../words.js";
import { Condition } from "./condition.js";
import { repair } from "./repair.js";
import { testRow } from "./test-row.js";

/** The spec, to edit and to run. */
export class SpecPanel {
  /** Runs tests, and searches for a repair: one at a time. */
  task = new Task();
  #tests = h("ul", { class: "tests", "aria-live": "polite" });
  /** @type {Outline["tests"]} */
  #outlined = [];
  #pending = 0;
  /** The spec that the list of tests is about. @type {string | null} */
  #listed = null;
  #runButton = button(words.runTests, () => this.runTests(), { icon: "play", style: "primary" });
  #repairButton = button(words.repair, () => this.repair(), { icon: "wrench" });
  #otherBlocks = h(
    "p",
    { class: "next", hidden: true },
    words.otherBlocks,
    button(words.open, () => openFiles([new File([this.desk.session.spec], "")], this.desk.host)),
  );

  /**
   * @param {Desk} desk
   * @param {() => void} explain asks why of the selected block
   */
  constructor(desk, explain) {
    this.desk = desk;
    this.explain = explain;
    this.editor = new Editor(words.spec, (text) => {
      desk.session.spec = text;
      clearTimeout(this.#pending);
      this.#pending = setTimeout(() => this.send(), TYPING_MILLIS);
    });
    this.editor.text = desk.session.spec;
    const actions = h("div", { class: "actions" }, this.#runButton, this.#repairButton);
    const condition = new Condition(desk, (text) => this.#claim(text)).element;
    const results = h(
      "div",
      { class: "results scroll" },
      condition,
      actions,
      this.#otherBlocks,
      this.task.element,
      this.#tests,
    );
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
      const text = session.spec;
      const { ports, tests, otherBlocks } = await session.sendSpec();
      this.editor.showFault(null);
      this.#outlined = tests;
      this.#otherBlocks.hidden = !otherBlocks || session.kept.beforeRepair !== undefined;
      if (text !== this.#listed) this.#list([]);
      this.#listed = text;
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
    this.#list([]);
    const result = await this.desk.session.reach("test", (path) => this.task.run(words.testing, path, {}));
    if (result) this.#list(result.tests);
    if (result?.tests.length === 0) this.task.show(h("p", { class: "hint" }, words.noTests));
  }

  async repair() {
    if (await this.send()) await repair(this.desk, this.task);
  }

  /**
   * Writes a first spec, unless the user begins one meanwhile.
   * @param {Task} task
   */
  async guess(task) {
    const { session } = this.desk;
    const draft = await session.reach("draft", (path) => task.run(words.guessing, path, {}));
    if (draft && !session.spec) await this.#takeGuess(draft.spec);
  }

  /** @param {string} condition */
  async #claim(condition) {
    const { session } = this.desk;
    const draft = await session.reach("claim", (path) => this.task.run(words.guessing, path, { condition }));
    if (!draft || !session.guessed) return;
    await this.#takeGuess(draft.spec);
    await this.runTests();
  }

  /** @param {string} text */
  #takeGuess(text) {
    const { kept } = this.desk.session;
    kept.guess = text;
    return Promise.all([shelf.keep(kept), this.replace(text)]);
  }

  /** @param {TestOutcome[]} outcomes none, if the tests have not been run */
  #list(outcomes) {
    const { run } = this.desk;
    const rows = this.#outlined.map((outline, test) => {
      const play = () => run.act({ do: "play", test }).then(() => run.start());
      return testRow(outline, outcomes.at(test), play, (outcome) => this.#jump(test, outcome));
    });
    const failed = outcomes.some(({ verdict }) => verdict === "failed");
    this.#runButton.classList.toggle("primary", outcomes.length === 0);
    this.#repairButton.classList.toggle("primary", failed);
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
