/** @import { Grid } from "../types.js" */
import { fromLink, toLink } from "../link.js";
import { textOf } from "./grid.js";

const MOST_UNDOS = 200;
/** Typing with shorter pauses than this is undone as one. */
const TYPING_MILLIS = 800;
/** Browsers ignore a page that changes its address much more often. */
const ADDRESS_MILLIS = 300;

/** @typedef {{text: string, grid: Grid | null}} Version the grid is null until the server has read the text */

/** The puzzle being edited, with its history. It lives in the address, and in the tab until the address catches up. */
export class Draft {
  /** @type {Version[]} */
  past = [];
  /** @type {Version[]} */
  future = [];
  #typedAt = -Infinity;
  #saving = 0;

  /**
   * @param {string} text
   * @param {() => void} onChange
   * @param {AbortSignal} life
   */
  constructor(text, onChange, life) {
    /** @type {Version} */
    this.now = { text, grid: null };
    this.onChange = onChange;
    this.life = life;
  }

  /**
   * The latest text behind an address.
   * @param {string} link
   */
  static async textAt(link) {
    const unsaved = JSON.parse(sessionStorage.getItem("draft") ?? "null");
    return unsaved?.link === link ? String(unsaved.text) : fromLink(link);
  }

  /** @param {string} text */
  type(text) {
    if (performance.now() - this.#typedAt > TYPING_MILLIS) this.#remember();
    this.#typedAt = performance.now();
    this.#become({ text, grid: null });
  }

  /**
   * @param {Grid} grid
   * @param {boolean} [continues] whether it is undone with the change before, as part of one stroke
   */
  paint(grid, continues = false) {
    if (!continues) this.#remember();
    this.#become({ text: textOf(grid), grid });
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** Brings the address up to date. */
  async save() {
    this.#saving = 0;
    const { text } = this.now;
    const link = await toLink(text);
    if (this.life.aborted || text !== this.now.text) return;
    history.replaceState(null, "", link);
    sessionStorage.removeItem("draft");
  }

  /**
   * @param {Version[]} from
   * @param {Version[]} to
   */
  #travel(from, to) {
    const version = from.pop();
    if (!version) return;
    to.push(this.now);
    this.#typedAt = -Infinity;
    this.#become(version);
  }

  #remember() {
    this.past = [...this.past.slice(1 - MOST_UNDOS), this.now];
    this.future = [];
    this.#typedAt = -Infinity;
  }

  /** @param {Version} version */
  #become(version) {
    this.now = version;
    this.#saving ||= setTimeout(() => this.save(), ADDRESS_MILLIS);
    this.onChange();
    try {
      sessionStorage.setItem("draft", JSON.stringify({ link: location.hash, text: version.text }));
    } catch {
      // Too long for the tab's storage; the address will have it in a moment.
    }
  }
}
