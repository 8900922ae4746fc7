/** @import { Session } from "../session.js" */
import { h } from "../../dom.js";
import { shelf } from "../../shelf.js";
import { button, iconButton } from "../../ui/controls.js";
import { Editor } from "../../ui/editor.js";
import { Versions, wayOf } from "../../ui/versions.js";
import { words } from "../../words.js";

/** The spec's text. Every change to it can be undone, and one that a file displaces is kept until it is let go. */
export class SpecEditor {
  /** @type {Versions<string>} */
  versions = new Versions();
  #offer = h(
    "p",
    { class: "offer", role: "status" },
    h("span", {}, words.specReplaced),
    button(words.bringBack, () => this.replace(this.#takeDisplaced())),
    iconButton("cross", words.dismiss, () => this.#takeDisplaced()),
  );

  /**
   * @param {Session} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.session = session;
    this.onChange = onChange;
    const onEdit = (/** @type {string} */ text) => {
      this.versions.rememberTyping(session.spec);
      this.#become(text);
    };
    this.editor = new Editor(words.spec, onEdit, { wrap: true });
    this.editor.text = session.spec;
    this.element = h("div", { class: "writing" }, this.#offer, this.editor.element);
    // The browser's menu has an Undo of its own.
    this.editor.area.addEventListener("beforeinput", (event) => {
      if (event.inputType.startsWith("history"))
        this.#travel(event, event.inputType === "historyUndo" ? "undo" : "redo");
    });
    this.#keep(this.#displaced());
  }

  /** @param {string} text */
  replace(text) {
    if (text === this.session.spec) return;
    // To undo the first guess would leave nothing.
    if (this.session.spec) this.versions.remember(this.session.spec);
    this.#become(text);
  }

  /** @param {string} text of a file */
  open(text) {
    const { spec, guessed } = this.session;
    if (spec.trim() && !guessed) this.#keep([...this.#displaced().filter((old) => old !== spec), spec]);
    this.replace(text);
    this.#keep(this.#displaced());
  }

  /** @param {KeyboardEvent} event */
  shortcut(event) {
    const way = wayOf(event);
    if (way) this.#travel(event, way);
  }

  /**
   * @param {Event} event
   * @param {"undo" | "redo"} way
   */
  #travel(event, way) {
    event.preventDefault();
    const text = this.versions.travel(way, this.session.spec);
    if (text !== undefined) this.#become(text);
  }

  /** @param {string} text */
  #become(text) {
    this.session.spec = text;
    if (this.editor.text !== text) this.editor.text = text;
    if (!this.#offer.hidden) this.#keep(this.#displaced());
    this.onChange();
  }

  /** The latest last, and without one that is back in the editor. */
  #displaced() {
    return shelf.displacedSpecs(this.session.kept.key).filter((text) => text !== this.session.spec);
  }

  #takeDisplaced() {
    const texts = this.#displaced();
    this.#keep(texts.slice(0, -1));
    this.editor.area.focus();
    return texts.at(-1) ?? this.session.spec;
  }

  /** @param {string[]} texts */
  #keep(texts) {
    shelf.keepDisplacedSpecs(this.session.kept.key, texts);
    this.#offer.hidden = texts.length === 0;
  }
}
