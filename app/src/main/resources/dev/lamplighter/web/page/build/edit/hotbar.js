/** @import { Look, PaletteItem } from "../../types.js" */
/** @import { Choice, Toolbox } from "./toolbox.js" */
import { fill, h } from "../../dom.js";
import { messages } from "../../messages.js";
import { post, Refusal } from "../../server.js";
import { theme } from "../../theme.js";
import { button, iconButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { oneAtATime } from "../../ui/one-at-a-time.js";
import { blockIcon } from "./block-icon.js";

/** The row of tools and blocks, with the search for any other block. */
export class Hotbar {
  #choices = h("div", { class: "choices" });
  #found = h("ul", { class: "found scroll" });
  /** @type {PaletteItem[]} */
  #items = [];
  /** What the buttons were last made from. */
  #shown = "";

  /** @param {Toolbox} toolbox */
  constructor(toolbox) {
    const { lifetime } = toolbox.context;
    const lookUp = oneAtATime(() => this.#search(), lifetime);
    this.toolbox = toolbox;
    this.input = h("input", {
      type: "search",
      placeholder: messages.edit.search,
      "aria-label": messages.edit.search,
      title: `${messages.edit.search} (E)`,
      spellcheck: "false",
      oninput: lookUp,
      onfocus: lookUp,
    });
    const onsubmit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      await this.#search();
      if (this.#items.length > 0) this.#take(this.#items[0]);
    };
    const onkeydown = (/** @type {KeyboardEvent} */ event) => this.#navigate(event);
    const search = h("form", { class: "block-search", onsubmit, onkeydown }, this.input, this.#found);
    // Safari gives a button no focus, so the list would close before the click had come.
    this.#found.addEventListener("mousedown", (event) => event.preventDefault());
    this.paste = iconButton("paste", `${messages.edit.paste} (Ctrl-V)`, () => toolbox.paste());
    this.element = h("div", { class: "hotbar" }, this.#choices, search, this.paste, ...this.#filePicker());
    toolbox.addEventListener("change", () => this.#show());
    theme.addEventListener("change", () => this.#show(true), { signal: lifetime });
    this.#show();
  }

  #filePicker() {
    const onchange = async () => {
      const [file] = picker.files ?? [];
      if (!file) return;
      this.toolbox.choose("select");
      await this.toolbox.selection.pasteFile(file).finally(() => (picker.value = ""));
    };
    /** @type {HTMLInputElement} */
    const picker = h("input", { type: "file", id: "paste-picker", hidden: true, onchange });
    return [button(messages.edit.pasteFile, () => picker.click(), { icon: "open", style: "quiet" }), picker];
  }

  #show(afresh = false) {
    const { open, slots, choice, selection } = this.toolbox;
    this.element.hidden = !open;
    this.paste.hidden = !selection.canPaste;
    const blocks = JSON.stringify(slots.map(({ block }) => block));
    if (afresh || blocks !== this.#shown) this.#build();
    this.#shown = blocks;
    for (const option of this.#choices.querySelectorAll("button"))
      option.ariaPressed = String(option.value === String(choice));
  }

  #build() {
    /** @type {(choice: Choice, name: string, key: string, ...face: Node[]) => HTMLElement} */
    const option = (choice, name, key, ...face) => {
      const onclick = () => this.toolbox.choose(choice);
      return h(
        "button",
        { type: "button", value: choice, title: `${name} (${key})`, "aria-label": name, onclick },
        ...face,
      );
    };
    const { tool } = messages.edit;
    const tools = [
      option("hand", tool.hand, "Esc", icon("pointer")),
      option("select", tool.select, "S", icon("select")),
      option("erase", tool.erase, "X", icon("eraser")),
    ];
    const blocks = this.toolbox.slots.map((item, slot) =>
      option(slot, nameOf(item), `${slot + 1}`, blockIcon(item.look), h("kbd", {}, `${slot + 1}`), shortName(item)),
    );
    fill(
      this.#choices,
      h("div", { class: "choice", role: "group", "aria-label": messages.tools }, ...tools),
      h("div", { class: "choice blocks", role: "group", "aria-label": messages.edit.blocks }, ...blocks),
    );
  }

  async #search() {
    let problem = messages.edit.noBlock;
    try {
      this.#items = (await post("palette", { text: this.input.value })).items;
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      [this.#items, problem] = [[], failure.message];
    }
    const rows = this.#items.map((item) =>
      h("li", {}, h("button", { type: "button", onclick: () => this.#take(item) }, blockIcon(item.look), nameOf(item))),
    );
    fill(this.#found, ...rows, rows.length === 0 && h("li", { class: "hint" }, problem));
  }

  /** @param {PaletteItem} item */
  #take(item) {
    this.toolbox.take({ ...item, aimed: this.input.value.includes("facing=") });
    this.#close();
  }

  #close() {
    this.input.value = "";
    /** @type {HTMLElement | null} */ (this.#choices.querySelector("[aria-pressed=true]"))?.focus();
  }

  /** @param {KeyboardEvent} event */
  #navigate(event) {
    const stops = [this.input, ...this.#found.querySelectorAll("button")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops[stops.findIndex((stop) => stop.matches(":focus")) + step]?.focus();
    else if (event.key === "Escape") this.#close();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}

/**
 * The last word of a block's name, such as Dust.
 * @param {PaletteItem} item
 */
function shortName({ name }) {
  return h("small", {}, nameOf({ name: name.replace(/.* /, "") }));
}

/** @param {{name: string}} item */
export function nameOf({ name }) {
  return name.replace(/^./, (first) => first.toUpperCase());
}
