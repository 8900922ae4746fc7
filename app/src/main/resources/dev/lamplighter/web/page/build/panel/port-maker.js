/** @import { Desk } from "./desk.js" */
import { fill, h } from "../../dom.js";
import { button } from "../../ui/controls.js";
import { Objection } from "../../ui/objection.js";
import { card } from "../../ui/report.js";
import { words } from "../../words.js";

/** Makes a port of a row of blocks: click its lowest bit, click its highest, and name it. */
export class PortMaker {
  element = h("div", { "aria-live": "polite" });
  active = false;
  /** @type {number[] | null} */
  #first = null;
  #objection = new Objection();

  /**
   * @param {Desk} desk
   * @param {(spec: string) => void} onSpec
   */
  constructor(desk, onSpec) {
    this.desk = desk;
    this.onSpec = onSpec;
    this.stop();
  }

  stop() {
    this.active = false;
    this.#first = null;
    this.desk.marks.set({ row: [] });
    const begin = button(words.newPort, () => this.#begin(), { icon: "plus" });
    fill(this.element, h("div", { class: "actions" }, begin));
  }

  /** @param {number[]} at */
  pick(at) {
    return this.#objection.attempt(() => this.#extend(at));
  }

  /** @param {number[]} at */
  async #extend(at) {
    const from = this.#first ?? at;
    /** @type {{positions: number[][]}} */
    const { positions } = await this.desk.session.post("row", { from, to: at });
    this.#first = from;
    this.desk.marks.set({ row: positions });
    const name = h("input", {
      type: "text",
      required: true,
      placeholder: words.portName,
      "aria-label": words.portName,
    });
    const add = async () => {
      const { session } = this.desk;
      this.onSpec((await session.post("port", { spec: session.spec, name: name.value.trim(), positions })).spec);
      this.stop();
    };
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      return this.#objection.attempt(add);
    };
    this.#objection = new Objection(name);
    const form = h("form", { class: "actions", onsubmit }, name, h("button", { class: "button primary" }, words.add));
    this.#show(h("p", {}, positions.length > 1 ? words.rowPicked(positions.length) : words.pickLast), form);
    if (positions.length > 1) name.focus();
  }

  #begin() {
    this.active = true;
    this.#objection = new Objection();
    this.desk.marks.set({ row: [], selected: null });
    this.#show(h("p", {}, words.pickFirst));
  }

  /** @param {Node[]} content */
  #show(...content) {
    fill(
      this.element,
      card(words.newPort, () => this.stop(), ...content, this.#objection.element),
    );
  }
}
