/** @import { Finding } from "../../types.js" */
/** @import { Desk } from "./desk.js" */
import { fill, h } from "../../dom.js";
import { button } from "../../ui/controls.js";
import { findingList, verdict } from "../../ui/report.js";
import { words } from "../../words.js";

/** What `check` says of the build as it was saved. */
export class Findings {
  element = h("div", { class: "scroll" }, h("p", { class: "hint" }, words.checking));
  count = h("span", { class: "count" });

  /**
   * @param {Desk} desk
   * @param {() => unknown} onRepair
   */
  constructor(desk, onRepair) {
    this.onRepair = onRepair;
    this.desk = desk;
  }

  async load() {
    const { session, marks, go } = this.desk;
    /** @type {{ok: boolean, summary: string, findings: Finding[]}} */
    const { ok, summary, findings } = await session.post("check");
    const mood = !ok ? "bad" : findings.length > 0 ? "unsure" : "good";
    const actions =
      findings.length > 0 && h("div", { class: "actions" }, button(words.repair, this.onRepair, { icon: "wrench" }));
    fill(this.element, verdict(mood, words.verdict.build[mood], summary), actions, findingList(findings, go));
    fill(this.count, findings.length > 0 && `${findings.length}`);
    this.count.className = `count ${mood}`;
    marks.set({ findings });
  }
}
