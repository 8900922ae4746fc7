/** @import { Desk } from "./desk.js" */
import { h } from "../../dom.js";
import { words } from "../../words.js";

/** Asks for the one line that says what a build should do. It is on offer until the user has a spec of their own. */
export class Condition {
  #input = h("input", { type: "text", required: true, spellcheck: "false", "aria-label": words.condition });

  /**
   * @param {Desk} desk
   * @param {(condition: string) => unknown} onClaim
   */
  constructor({ session, run }, onClaim) {
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      return onClaim(this.#input.value.trim());
    };
    const row = h("div", { class: "actions" }, this.#input, h("button", { class: "button" }, words.check));
    this.element = h("form", { class: "card condition", hidden: true, onsubmit }, h("p", {}, words.condition), row);
    run.addEventListener("change", () => {
      const ports = run.frame?.ports ?? [];
      const inputs = ports.filter(({ role }) => role === "levers" || role === "driven").map(({ name }) => name);
      const output = ports.find(({ role }) => role === "output");
      this.#input.placeholder = words.suchAs(`${output?.name} == ${inputs.slice(0, 2).join(" + ") || 1}`);
      this.element.hidden = !output || !session.guessed;
    });
  }
}
