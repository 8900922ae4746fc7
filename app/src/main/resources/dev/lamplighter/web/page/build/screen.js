/** @import { Host } from "../open-files.js" */
/** @import { Kept } from "../build-store.js" */
/** @import { BuildFacts, Screen } from "../types.js" */
/** @import { PanelContext } from "./panel/context.js" */
import { h, isTyping } from "../dom.js";
import { messages } from "../messages.js";
import { connection } from "../server.js";
import { button, Choice } from "../ui/controls.js";
import { keyOf } from "../ui/keys.js";
import { offer } from "../ui/notices.js";
import { oneAtATime } from "../ui/one-at-a-time.js";
import { splitter } from "../ui/splitter.js";
import { Task } from "../ui/task.js";
import { undoOrRedo } from "../ui/undo-history.js";
import { Downloads, stemOf } from "./downloads.js";
import { ActionBar } from "./edit/action-bar.js";
import { Editor } from "./edit/editor.js";
import { Hotbar } from "./edit/hotbar.js";
import { Toolbox } from "./edit/toolbox.js";
import { Marks } from "./marks.js";
import { CriticalPath } from "./panel/critical-path.js";
import { Findings } from "./panel/findings.js";
import { Inspector } from "./panel/inspector.js";
import { PortMaker } from "./panel/port-maker.js";
import { Ports } from "./panel/ports.js";
import { ProgramLoader } from "./panel/program.js";

import { SpecPanel } from "./panel/spec.js";
import { playbackControls } from "./playback-controls.js";
import { Run } from "./run.js";
import { Session } from "./session.js";
import { editButton, historyButtons, positionField } from "./toolbar.js";
import { Views } from "./views.js";
import { Waveform } from "./waveform.js";
import { isSwitch } from "./world.js";

/** What Litematica writes for a title that was left blank. */
const UNTITLED = "Unnamed";
/** How long after the latest edit the findings and the tests follow. */
const PAUSE_MILLIS = 200;

/** A build, running, with its ports, findings and spec beside it. */
export class BuildScreen {
  #lifetime = new AbortController();
  #marks = new Marks();
  #guessing = new Task();
  /** Puts back what the screen before had marked, once there is a world to mark. @type {(() => void) | null} */
  #restore = null;

  /**
   * @param {Kept} kept
   * @param {BuildFacts} facts
   * @param {Host} host
   */
  constructor(kept, facts, host) {
    const session = new Session(kept, facts);
    const [lifetime, marks] = [this.#lifetime.signal, this.#marks];
    this.session = session;
    this.host = host;
    this.run = new Run(session, lifetime);
    this.editor = new Editor(this.run, lifetime);
    const visit = (/** @type {number[][]} */ positions) => this.views.visit(positions);
    const go = (/** @type {number[]} */ at) => {
      marks.set({ selected: at });
      visit([at]);
    };
    /** @type {PanelContext} */
    const context = { session, run: this.run, editor: this.editor, marks, visit, go, host, lifetime };
    const toolbox = new Toolbox(context);
    const point = (/** @type {number[] | null} */ at) => marks.set({ hovered: at });
    this.toolbox = toolbox;
    this.hotbar = new Hotbar(toolbox);
    this.views = new Views(this.run, marks, { point, click: (at, event) => this.#click(at, event), toolbox }, lifetime);
    this.views.element.append(new ActionBar(toolbox).element);
    const waveform = new Waveform(this.run, lifetime);
    this.inspector = new Inspector(context);
    this.spec = new SpecPanel(context, () => this.inspector.explain());
    this.findings = new Findings(context, () => this.#turnToSpec().repair());
    this.portMaker = new PortMaker(context, (text) => this.spec.replace(text));
    this.criticalPath = new CriticalPath(context);
    this.program = new ProgramLoader(context, () => this.tabs.choose("ports"));
    const pages = this.#pages(new Ports(context, waveform));
    this.tabs = this.#tabs(pages);
    this.views.tools.append(positionField(session, (at) => (this.portMaker.active ? this.portMaker.pick(at) : go(at))));
    this.views.tools.prepend(editButton(toolbox));
    const toolbar = h(
      "div",
      { class: "toolbar" },
      this.views.tools,
      ...historyButtons(this.editor, host.refresh),
      new Downloads(this.editor).element,
    );
    const stage = h(
      "section",
      { class: "stage" },
      toolbar,
      this.hotbar.element,
      this.views.element,
      waveform.element,
      playbackControls(this.run),
    );
    const panel = h("aside", { class: "panel tabbed" }, this.tabs.element, ...pages.values(), this.inspector.element);
    this.element = h("main", { class: "workspace build" }, stage, splitter(panel, "left", "build"), panel);
    addEventListener("keydown", (event) => this.#shortcut(event), { signal: lifetime });
    connection.addEventListener("found", () => this.#load(), { signal: lifetime });
    this.#followEdits();
    // A new port is picked with the bare hand.
    this.portMaker.element.addEventListener("click", () => this.portMaker.active && toolbox.choose("hand"));
    toolbox.addEventListener("change", () => toolbox.tool && this.portMaker.active && this.portMaker.stop());
    if (facts.blocks === 0) this.views.showSlice();
    if (kept.drawn || facts.blocks === 0) toolbox.setOpen(true);
    const changed = kept.beforeRepair !== undefined || facts.revision !== "";
    this.#load().then(() => (changed && !this.spec.task.proposal ? this.spec.retest() : undefined));
  }

  get title() {
    const { name, title, author, blocks, size } = this.session.facts;
    return [name, title !== name && title !== UNTITLED && title, author, blocks > 0 && messages.extent(blocks, size)]
      .filter(Boolean)
      .join(" · ");
  }

  close() {
    this.#lifetime.abort();
    this.#guessing.show();
    this.spec.close();
  }

  /** @param {Screen} old */
  takeOverFrom(old) {
    if (!(old instanceof BuildScreen)) return;
    this.tabs.choose(old.tabs.value);
    this.spec.takeOverFrom(old.spec);
    this.views.takeOverFrom(old.views);
    this.toolbox.takeOverFrom(old.toolbox);
    this.run.live = old.run.live;
    const { selected, row, chain } = old.#marks;
    this.#restore = () => {
      this.#marks.set({ selected, row: old.portMaker.active ? [] : row });
      if (selected) this.views.slice.reveal(selected);
      if (chain.length > 0) this.inspector.explain();
      this.spec.propose(old.spec.task.proposal);
    };
  }

  /** @param {File} file */
  takeProgram(file) {
    return this.program.take(file);
  }

  /**
   * A spec for another file replaces the user's own only if they say so.
   * @param {string} text
   * @param {string | null} build
   */
  takeSpec(text, build) {
    const { facts, spec, guessed } = this.session;
    const take = () => this.#turnToSpec().open(text);
    if (build === null || stemOf(build) === stemOf(facts.name) || !spec || guessed) take();
    else offer(messages.specForAnother(build), messages.useSpecHere, take, this.#lifetime.signal);
  }

  /** The picture follows an edit at once. The findings and the tests wait for a pause, as more edits may be coming. */
  #followEdits() {
    const lifetime = this.#lifetime.signal;
    const check = oneAtATime(() => this.findings.load(), lifetime);
    let [pause, portsMoved] = [0, false];
    const retest = oneAtATime(async () => {
      const guessAgain = portsMoved && (this.session.guessed || !this.session.spec);
      portsMoved = false;
      if (guessAgain) await this.spec.guess(this.#guessing);
      await this.spec.retest();
    }, lifetime);
    this.editor.addEventListener("edited", (event) => {
      portsMoved ||= /** @type {CustomEvent} */ (event).detail?.movesPorts;
      this.host.retitle(this.title);
      this.views.follow();
      this.spec.outdate();
      clearTimeout(pause);
      pause = setTimeout(() => {
        check();
        retest();
      }, PAUSE_MILLIS);
    });
  }

  #turnToSpec() {
    this.tabs.choose("spec");
    this.tabs.buttons.get("spec")?.focus();
    return this.spec;
  }

  /** The picture comes first, and has the processor to itself; the rest can follow. */
  async #load() {
    await this.run.act({ do: "look" });
    this.#restore?.();
    this.#restore = null;
    await this.views.shown();
    await Promise.all([this.findings.load(), this.session.spec ? this.#sendSpec() : this.spec.guess(this.#guessing)]);
  }

  async #sendSpec() {
    if (!(await this.spec.send())) this.tabs.choose("spec");
  }

  /** @param {Ports} ports */
  #pages(ports) {
    const hint = h("p", { class: "hint", hidden: true }, messages.edit.portsHint);
    const test = button(messages.runTests, () => this.#turnToSpec().runTests(), { icon: "play" });
    const state = button(messages.stateCondition, () => this.#turnToSpec().condition.input.focus(), { icon: "check" });
    const next = h("div", { class: "next", hidden: true }, messages.nextStep, test, state);
    this.run.addEventListener("change", () => {
      const [tested, outputs] = [this.spec.hasTests, this.run.frame?.ports.some(({ role }) => role === "output")];
      [test.hidden, state.hidden, next.hidden] = [!tested, tested, !tested && !outputs];
      ports.hint.hidden = this.session.kept.drawn === true && !outputs;
      hint.hidden = !ports.hint.hidden;
    });
    const portsPage = h(
      "div",
      { class: "scroll page" },
      this.#guessing.element,
      ports.paused,
      this.program.element,
      ports.element,
      h("div", { class: "port-tools" }, this.portMaker.element, this.criticalPath.button, this.program.button),
      this.criticalPath.element,
      ports.hint,
      hint,
      next,
    );
    return new Map([
      ["ports", portsPage],
      ["findings", this.findings.element],
      ["spec", this.spec.element],
    ]);
  }

  /** @param {Map<string, HTMLElement>} pages */
  #tabs(pages) {
    const options = [
      { value: "ports", face: [messages.ports] },
      { value: "findings", face: [messages.findings, this.findings.count] },
      { value: "spec", face: [messages.spec, this.spec.mark] },
    ];
    const turn = (/** @type {string} */ chosen) => {
      for (const [name, page] of pages) page.hidden = name !== chosen;
      if (chosen !== "ports") this.portMaker.stop();
    };
    const tabs = new Choice(messages.panels, options, turn, "tabs");
    tabs.choose(this.session.kept.beforeRepair ? "spec" : "ports");
    return tabs;
  }

  /**
   * A click works a lever or a button, and selects anything else. With Shift it only selects.
   * @param {number[] | null} at
   * @param {MouseEvent | KeyboardEvent} event
   */
  #click(at, event) {
    if (this.portMaker.active) {
      if (at) this.portMaker.pick(at);
    } else if (at && isSwitch(this.run.world.lookAt(at)) && !event.shiftKey) {
      this.run.act({ do: "use", at });
    } else {
      this.#marks.set({ selected: at, row: [] });
      if (at) this.views.slice.reveal(at);
    }
  }

  /** @param {KeyboardEvent} event */
  #editingAction(event) {
    const { toolbox } = this;
    const way = undoOrRedo(event);
    const plain = !(event.ctrlKey || event.metaKey || event.altKey);
    if (way) return () => this.editor.travel(way);
    if (event.target instanceof HTMLSelectElement) return undefined;
    if (plain && keyOf(event) === "E") return () => (toolbox.open ? this.hotbar.input.focus() : toolbox.setOpen(true));
    const paging = plain && /^Page(Up|Down)$/.test(event.key);
    const onSlice = toolbox.open || event.target === this.views.slice.gridCanvas.canvas;
    const page = () => this.views.slice.turnBy(event.key === "PageUp" ? 1 : -1);
    return toolbox.actionFor(event) ?? (paging && onSlice ? page : undefined);
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    if (isTyping(event.target)) return;
    const action = this.#editingAction(event);
    if (action) {
      event.preventDefault();
      action();
      return;
    }
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") {
      this.portMaker.stop();
      this.#marks.set({ selected: null });
    } else if (event.key === "," || event.key === ".") {
      this.run.step(event.key === "," ? -1 : 1);
    } else if (event.key === "?") {
      this.inspector.explain();
    } else if (event.key === " " && (event.target === document.body || event.target instanceof HTMLCanvasElement)) {
      if (this.run.live) this.run.pause();
      else this.run.start();
    }
  }
}
