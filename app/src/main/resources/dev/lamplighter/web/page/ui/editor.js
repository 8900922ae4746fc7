/** @import { Fault } from "../types.js" */
import { fill, h, write } from "../dom.js";
import { words } from "../words.js";

/** In pixels, as in editor.css. */
const LINE = 20;
const PADDING = 10;
/** How long a pause in the typing is taken for its end. */
export const TYPING_MILLIS = 350;

/** A text area with line numbers, which shows an error beside the line at fault. */
export class Editor {
  #gutter = h("pre", { class: "gutter", "aria-hidden": "true" });
  #band = h("div", { class: "band", hidden: true });
  #message = h("p", { class: "fault", role: "alert", hidden: true });
  #lines = 1;
  #marked = 0;

  /**
   * @param {string} label
   * @param {(text: string) => void} onEdit
   */
  constructor(label, onEdit) {
    this.area = h("textarea", {
      "aria-label": label,
      spellcheck: "false",
      autocapitalize: "off",
      wrap: "off",
      onscroll: () => this.#lay(),
      onselectionchange: () => this.#lay(),
      oninput: () => {
        this.#count();
        onEdit(this.text);
      },
    });
    this.element = h("div", { class: "editor" }, this.#band, this.#gutter, this.area, this.#message);
    new ResizeObserver(() => this.mark(this.#marked)).observe(this.area);
  }

  get text() {
    return this.area.value;
  }

  set text(text) {
    this.area.value = text;
    this.#count();
  }

  /** @param {Fault | null} fault */
  showFault(fault) {
    this.#message.hidden = !fault;
    this.area.ariaInvalid = String(fault !== null);
    if (fault) fill(this.#message, fault.line > 0 && h("b", {}, words.place(fault.line, fault.column)), fault.problem);
    this.mark(fault?.line ?? 0);
  }

  /** @param {number} line from 1, or 0 for none */
  mark(line) {
    this.#marked = Math.min(line, this.#lines);
    const top = this.#topOf(this.#marked);
    const unseen = top < 0 || top > this.area.clientHeight - 2 * LINE;
    if (line > 0 && unseen && document.activeElement !== this.area) {
      this.area.scrollTop += top - this.area.clientHeight / 3;
    }
    this.#lay();
  }

  #count() {
    this.#lines = this.text.split("\n").length;
    this.element.style.setProperty("--digits", String(Math.max(2, String(this.#lines).length)));
    this.#lay();
  }

  /** @param {number} line */
  #topOf(line) {
    return PADDING + (line - 1) * LINE - this.area.scrollTop;
  }

  /** Only the numbers in sight exist, so a long text costs nothing. */
  #lay() {
    const height = this.area.clientHeight;
    const first = Math.max(1, Math.floor(this.area.scrollTop / LINE));
    const length = Math.min(this.#lines - first + 1, Math.ceil(height / LINE) + 2);
    write(this.#gutter, Array.from({ length }, (_, i) => first + i).join("\n"));
    this.#gutter.style.top = `${this.#topOf(first)}px`;
    const top = this.#topOf(this.#marked || this.#lines);
    this.#band.hidden = this.#marked === 0;
    this.#band.style.top = `${top}px`;
    if (this.#message.hidden) return;
    const room = this.#message.offsetHeight + 4;
    // It keeps clear of the line being typed, as well as of the one at fault.
    const caret = this.#topOf(this.text.slice(0, this.area.selectionStart).split("\n").length);
    const near = document.activeElement === this.area && Math.abs(caret - top) < room + LINE ? caret : top;
    const below = Math.max(top, near) + LINE;
    const beside = below + room <= height ? below + 4 : Math.min(top, near) - room;
    this.#message.style.top = `${Math.max(4, Math.min(beside, height - room))}px`;
  }
}
