/** @import { Editor } from "./edit/editor.js" */
import { fromBase64 } from "../bytes.js";
import { download, fill, h } from "../dom.js";
import { messages } from "../messages.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { copy, notify, showError, whileDoing } from "../ui/notices.js";

/** The build as it now is, in any format; the spec that fits it; and the commands for what has changed. */
export class Downloads {
  /** The name that the build was last downloaded under, which the spec then gives as its `build`. */
  #chosen = "";
  #list = h("ul");
  #build = button(messages.build, () => this.#saveBuild(this.#name()), { icon: "download", style: "quiet" });
  #spec = button(messages.spec, () => this.#saveSpec(), { icon: "download", style: "quiet" });

  /** @param {Editor} editor */
  constructor(editor) {
    const { formats } = messages.edit;
    const summary = h("summary", { class: "button quiet", title: formats, "aria-label": formats }, icon("more"));
    const menu = h("details", { class: "menu" }, summary, this.#list);
    const close = () => menu.removeAttribute("open");
    this.#list.addEventListener("click", close);
    menu.addEventListener("keydown", (event) => event.key === "Escape" && close());
    addEventListener("pointerdown", (event) => event.composedPath().includes(menu) || close(), {
      signal: editor.run.lifetime,
    });
    this.editor = editor;
    this.session = editor.session;
    this.element = h("div", { class: "downloads" }, this.#build, menu, this.#spec);
    editor.addEventListener("edited", () => this.#show());
    this.#show();
  }

  #name() {
    const { files } = this.session.facts;
    return files.includes(this.#chosen) ? this.#chosen : files[0];
  }

  /** @param {string} ending */
  #named(ending) {
    return stemOf(this.session.facts.name) + ending;
  }

  #show() {
    /** @type {(label: string, note: string, onclick: () => unknown, file?: string) => HTMLElement} */
    const entry = (label, note, onclick, file) => {
      const title = file && messages.downloadFile(file);
      return h("li", {}, h("button", { type: "button", title, onclick }, label, h("small", {}, note)));
    };
    const { format, changes, copyChanges, changesNote } = messages.edit;
    const changesFile = asFunctionName(this.#named("-changes.mcfunction"));
    // A function's lines have no slash, and those that are typed in the chat need one.
    const save = (/** @type {string} */ lines) => download(changesFile, `${lines.replace(/^\//gm, "")}\n`);
    const edited = this.editor.journal.done > 0;
    fill(
      this.#list,
      ...this.session.facts.files.map((name) =>
        entry(name, format[name.replace(/.*\./, "")] ?? "", () => this.#saveBuild(name), name),
      ),
      edited && entry(changes, changesNote, () => this.#withChanges(save), changesFile),
      edited && entry(copyChanges, "", () => this.#withChanges(copy)),
    );
    this.#build.title = messages.downloadFile(this.#name());
    this.#spec.title = messages.downloadFile(this.#named(".yaml"));
  }

  /** @param {string} name */
  async #saveBuild(name) {
    const { bytes, notes } = await whileDoing(messages.edit.writing, this.session.post("file", { name }));
    this.#chosen = name;
    this.#show();
    deliver(name, bytes === null ? this.session.kept.file : fromBase64(bytes), notes);
  }

  async #saveSpec() {
    const { session } = this;
    // Typed work can be saved even while the server is away.
    const asTyped = { spec: session.spec, notes: [messages.edit.specAsTyped] };
    const { spec, notes } = await session
      .post("spec-file", { spec: session.spec, name: this.#name() })
      .catch(() => asTyped);
    deliver(this.#named(".yaml"), spec, notes);
  }

  /** @param {(lines: string) => unknown} use */
  async #withChanges(use) {
    const { commands } = await this.session.post("changes");
    return commands.length > 0 ? use(commands.join("\n")) : notify(messages.edit.noChanges);
  }
}

/**
 * A file's name without its ending.
 * @param {string} name
 */
export function stemOf(name) {
  return name.replace(/\.[^.]*$/, "");
}

/**
 * The game loads a function only if its name has nothing but these characters.
 * @param {string} name
 */
function asFunctionName(name) {
  return name
    .toLowerCase()
    .replace(/[^a-z0-9_.-]+/g, "_")
    .replace(/^[_.-]+/, "");
}

/**
 * @param {string} name
 * @param {BlobPart} content
 * @param {string[]} notes
 */
function deliver(name, content, notes) {
  download(name, content);
  if (notes.length > 0) showError(notes.join("\n"), "unsure");
}
