/** @import { Explanation, Grid, PuzzleRepair, Verdict } from "../types.js" */
/** @import { Board } from "./board.js" */
/** @import { Draft } from "./draft.js" */
import { fill, h } from "../dom.js";
import { post } from "../server.js";
import { button } from "../ui/controls.js";
import { card, chainList, editList, findingList, prose, verdict } from "../ui/report.js";
import { Task } from "../ui/task.js";
import { words } from "../words.js";

/** What the server says of the puzzle: the verdict, the faults, why a cell is as it is, and a repair. */
export class Panel {
  #verdict = h("div", { "aria-live": "polite" });
  #actions = h("div", { class: "actions" });
  #repair = new Task();
  #why = h("div", { "aria-live": "polite" });
  #findings = h("div");
  #go = (/** @type {number[]} */ at) => this.board.reveal(at);

  /**
   * @param {Draft} draft
   * @param {Board} board
   */
  constructor(draft, board) {
    this.draft = draft;
    this.board = board;
    const parts = [this.#verdict, this.#actions, this.#repair.element, this.#why, this.#findings];
    this.element = h("aside", { class: "panel scroll" }, ...parts);
  }

  /** @param {Verdict} judged */
  show(judged) {
    const heading = words.verdict[judged.kind][judged.ok ? "good" : "bad"];
    fill(this.#verdict, verdict(judged.ok ? "good" : "bad", heading, withoutAnswer(judged)));
    fill(
      this.#actions,
      !judged.ok && button(words.repair, () => this.#mend(), { icon: "wrench", style: "primary" }),
      judged.answer && h("p", { class: "answer" }, words.answer, h("code", {}, judged.answer)),
    );
    fill(
      this.#findings,
      judged.findings.length > 0 && h("h3", { class: "label" }, words.findings),
      findingList(judged.findings, this.#go),
      h("p", { class: "hint" }, words.puzzleHint),
    );
  }

  /** @param {boolean} program whether the text looks like a solution's source code */
  showUnreadable(program) {
    const [heading, hint] = program ? [words.program, words.programHint] : [words.unreadable, words.unreadableHint];
    const hunts = program ? ["redstone", "pipes"].map((kind) => `lamplighter hunt ${kind} ${words.yourFile}`) : [];
    fill(this.#verdict, verdict("unsure", heading, hint));
    fill(this.#actions, ...hunts.map((command) => h("code", { class: "command" }, command)));
    fill(this.#findings);
  }

  /** Drops what was said of an earlier text. */
  forget() {
    this.#dismiss();
    this.#closeWhy();
  }

  /**
   * @param {number[]} at
   * @param {Grid} grid
   */
  async explain(at, grid) {
    const { text } = this.draft.now;
    /** @type {Explanation} */
    const why = await post("puzzle/explain", { text, at });
    if (text !== this.draft.now.text) return;
    const chain = chainList(why, this.#go, (link) => (grid.kind === "pipes" ? "" : `${link.strength}`), true);
    chain.classList.add(grid.kind);
    fill(
      this.#why,
      card(words.why, () => this.#closeWhy(), prose("p", why.summary), chain),
    );
    this.board.showChain(why);
  }

  #closeWhy() {
    fill(this.#why);
    this.board.showChain(null);
  }

  async #mend() {
    /** @type {PuzzleRepair | null} */
    const repair = await this.#repair.run(words.repairing, "puzzle/repair", { text: this.draft.now.text });
    if (!repair) return;
    const { mended } = repair;
    const decide = (/** @type {Grid | null} */ grid) => {
      if (grid) this.draft.paint(grid);
      this.#dismiss();
      this.board.plane.canvas.focus();
    };
    const accept = mended && button(words.accept, () => decide(mended), { icon: "check", style: "primary" });
    const dismiss = button(words.dismiss, () => decide(null));
    const choice = accept && h("div", { class: "actions" }, accept, dismiss);
    const edits = mended ? editList(repair.edits, this.#go) : findingList(repair.findings, this.#go);
    this.#closeWhy();
    this.#repair.show(
      card(mended ? words.proposal : words.repair, () => decide(null), h("p", {}, repair.summary), choice, edits),
    );
    this.board.showGhosts(mended);
    accept?.focus();
  }

  #dismiss() {
    this.#repair.show();
    this.board.showGhosts(null);
  }
}

/**
 * The judge's answer has a place of its own here. A circuit's summary begins with it, and a map's ends on it.
 * @param {Verdict} judged
 */
function withoutAnswer({ summary, answer }) {
  if (answer && summary.endsWith(answer)) return summary.replace(/(?<=\.) [^.]*$/, "");
  return summary.replace(`${answer}: `, "");
}
