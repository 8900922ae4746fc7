/** @import { Grid } from "../types.js" */
import { fromLink, toLink } from "../link.js";
import { Versions } from "../ui/versions.js";
import { textOf } from "./grid.js";

/** Browsers ignore a page that changes its address much more often. */
const ADDRESS_MILLIS = 300;

/** @typedef {{text: string, grid: Grid | null}} Version the grid is null until the server has read the text */

/** The puzzle being edited, with its history. It lives in the address, and in the tab until the address catches up. */
export class Draft {
  /** @type {Versions<Version>} */
  versions = new Versions();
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
    this.versions.rememberTyping(this.now);
    this.#become({ text, grid: null });
  }

  /**
   * @param {Grid} grid
   * @param {boolean} [continues] whether it is undone with the change before, as part of one stroke
   */
  paint(grid, continues = false) {
    if (!continues) this.versions.remember(this.now);
    this.#become({ text: textOf(grid), grid });
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    const version = this.versions.travel(way, this.now);
    if (version) this.#become(version);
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
