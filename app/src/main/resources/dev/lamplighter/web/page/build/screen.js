/** @import { Desk } from "./panel/desk.js" */
/** @import { Session } from "./session.js" */
import { download, h, isTyping } from "../dom.js";
import { connection } from "../server.js";
import { shelf } from "../shelf.js";
import { button, Choice } from "../ui/controls.js";
import { Task } from "../ui/task.js";
import { words } from "../words.js";
import { Marks } from "./marks.js";
import { Findings } from "./panel/findings.js";
import { Inspector } from "./panel/inspector.js";
import { PortMaker } from "./panel/port-maker.js";
import { Ports } from "./panel/ports.js";
import { repair } from "./panel/repair.js";
import { SpecPanel } from "./panel/spec.js";
import { Run } from "./run.js";
import { Stage } from "./stage.js";
import { transport } from "./transport.js";
import { Waves } from "./waves.js";
import { isSwitch } from "./world.js";

/** A build, running, with its ports, findings and spec beside it. */
export class BuildScreen {
  #life = new AbortController();
  #marks = new Marks();
  #guessing = new Task();

  /**
   * @param {Session} session
   * @param {() => void} reopen shows the build afresh, once its file has been replaced
   */
  constructor(session, reopen) {
    const [life, marks] = [this.#life.signal, this.#marks];
    const { name, title, author, blocks, size } = session.facts;
    this.title = [name, title !== name && title, author, words.extent(blocks, size)].filter(Boolean).join(" · ");
    this.session = session;
    this.run = new Run(session, life);
    const point = (/** @type {number[] | null} */ at) => marks.set({ hovered: at });
    this.stage = new Stage(this.run, marks, { point, click: (at, event) => this.#click(at, event) }, life);
    const visit = (/** @type {number[][]} */ positions) => this.stage.visit(positions);
    const go = (/** @type {number[]} */ at) => {
      marks.set({ selected: at });
      visit([at]);
    };
    /** @type {Desk} */
    const desk = { session, run: this.run, marks, visit, go, life };
    const mend = async () => (await this.spec.send()) && repair(desk, this.spec.task, reopen);
    const waves = new Waves(this.run, life);
    this.inspector = new Inspector(desk);
    this.findings = new Findings(desk);
    /** @type {SpecPanel} */
    this.spec = new SpecPanel(desk, button(words.repair, mend, { icon: "wrench" }), () => this.inspector.explain());
    this.portMaker = new PortMaker(desk, (text) => this.spec.replace(text));
    const pages = this.#pages(new Ports(desk, waves));
    this.tabs = this.#tabs(pages);
    const toolbar = h("div", { class: "toolbar" }, this.stage.tools, ...this.#fileButtons(reopen));
    const stage = h("section", { class: "stage" }, toolbar, this.stage.element, waves.element, transport(this.run));
    const panel = h("aside", { class: "panel tabbed" }, this.tabs.element, ...pages.values(), this.inspector.element);
    this.element = h("main", { class: "bench build" }, stage, panel);
    addEventListener("keydown", (event) => this.#shortcut(event), { signal: life });
    connection.addEventListener("found", () => this.#load(), { signal: life });
    this.#load().then(() => session.kept.beforeRepair && this.spec.runTests());
  }

  close() {
    this.#life.abort();
    this.#guessing.show();
    this.spec.task.show();
  }

  /** @param {string} text */
  takeSpec(text) {
    this.tabs.choose("spec");
    this.spec.replace(text);
  }

  /** The blocks come first; the rest can follow. */
  async #load() {
    await this.run.act({ do: "look" });
    await Promise.all([this.findings.load(), this.session.spec ? this.#sendSpec() : this.#guess()]);
  }

  async #sendSpec() {
    if (!(await this.spec.send())) this.tabs.choose("spec");
  }

  async #guess() {
    const draft = await this.session.reach("draft", (path) => this.#guessing.run(words.guessing, path, {}));
    if (draft && !this.session.spec) await this.spec.replace(draft.spec);
  }

  /** @param {Ports} ports */
  #pages(ports) {
    const hint = h("p", { class: "hint" }, words.portsHint);
    const test = () => {
      this.tabs.choose("spec");
      return this.spec.runTests();
    };
    const next = h("div", { class: "next" }, words.nextStep, button(words.runTests, test, { icon: "play" }));
    const portsPage = h(
      "div",
      { class: "scroll page" },
      this.#guessing.element,
      ports.element,
      this.portMaker.element,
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
      { value: "ports", face: [words.ports] },
      { value: "findings", face: [words.findings, this.findings.count] },
      { value: "spec", face: [words.spec] },
    ];
    const turn = (/** @type {string} */ chosen) => {
      for (const [name, page] of pages) page.hidden = name !== chosen;
      if (chosen !== "ports") this.portMaker.stop();
    };
    const tabs = new Choice(words.panels, options, turn, "tabs");
    tabs.choose(this.session.kept.beforeRepair ? "spec" : "ports");
    return tabs;
  }

  /** @param {() => void} reopen */
  #fileButtons(reopen) {
    const { file, beforeRepair } = this.session.kept;
    const undo = beforeRepair && (() => shelf.keep(beforeRepair).then(reopen));
    const specName = `${file.name.replace(/\.[^.]*$/, "")}.yaml`;
    const style = beforeRepair ? "primary" : "quiet";
    const saveBuild = button(beforeRepair ? words.fixedBuild : words.build, () => download(file.name, file), {
      icon: "download",
      style,
    });
    const saveSpec = button(words.spec, () => download(specName, this.session.spec), {
      icon: "download",
      style: "quiet",
    });
    saveBuild.title = words.downloadFile(file.name);
    saveSpec.title = words.downloadFile(specName);
    return [undo && button(words.undoRepair, undo, { icon: "undo", style: "quiet" }), saveBuild, saveSpec];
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
      if (at) this.stage.slice.reveal(at);
    }
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    if (isTyping(event.target) || event.ctrlKey || event.metaKey || event.altKey) return;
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
