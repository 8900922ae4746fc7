/** @import { Desk } from "./desk.js" */
import { h } from "../../dom.js";
import { Objection } from "../../ui/objection.js";
import { words } from "../../words.js";

/** Asks for one line that says what a build should do, to make a test of it. */
export class Condition {
  input = h("input", { type: "text", required: true, spellcheck: "false", "aria-label": words.condition });

  /**
   * @param {Desk} desk
   * @param {(condition: string) => Promise<unknown>} onClaim
   */
  constructor({ run }, onClaim) {
    const objection = new Objection(this.input);
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      return objection.attempt(() => onClaim(this.input.value.trim()));
    };
    const row = h("div", { class: "actions" }, this.input, h("button", { class: "button" }, words.check));
    this.element = h("form", { class: "condition", onsubmit }, h("p", {}, words.condition), row, objection.element);
    run.addEventListener("change", () => {
      const ports = run.frame?.ports ?? [];
      const inputs = ports.filter(({ role }) => role === "levers" || role === "driven").map(({ name }) => name);
      const output = ports.find(({ role }) => role === "output");
      this.input.placeholder = output
        ? words.suchAs(`${output.name} == ${inputs.slice(0, 2).join(" + ") || 1}`)
        : words.outputFirst;
    });
  }
}
