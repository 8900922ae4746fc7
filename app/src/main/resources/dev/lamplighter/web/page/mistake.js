/** @import { Host } from "./opening.js" */
/** @import { Kept } from "./shelf.js" */
/** @import { Mistake, Screen } from "./types.js" */
import { download, fill, h } from "./dom.js";
import { openFiles, upload } from "./opening.js";
import { shelf } from "./shelf.js";
import { button } from "./ui/controls.js";
import { Editor, TYPING_MILLIS } from "./ui/editor.js";
import { verdict } from "./ui/report.js";
import { sash } from "./ui/sash.js";
import { words } from "./words.js";

/**
 * A build's text that cannot be read, to put right in place.
 * @param {Kept} kept
 * @param {Mistake} mistake
 * @param {Host} host
 * @returns {Screen}
 */
export function mistakeScreen(kept, mistake, host) {
  const { name } = kept.file;
  const status = h("div", { "aria-live": "polite" });
  let pending = 0;
  const editor = new Editor(name, (text) => {
    kept.file = new File([text], name);
    shelf.keep(kept);
    clearTimeout(pending);
    pending = setTimeout(check, TYPING_MILLIS);
  });
  const show = (/** @type {Mistake["fault"] | null} */ fault) => {
    editor.showFault(fault);
    const mood = fault ? "unsure" : "good";
    fill(status, verdict(mood, ...(fault ? words.mistake.found : words.mistake.gone)));
    open.disabled = fault !== null;
  };
  const check = async () => {
    const { file } = kept;
    const opened = await upload(file);
    if (file === kept.file) show(opened.kind === "mistake" ? opened.fault : null);
  };
  const reopen = () => {
    // A spec that holds its own blocks is its own spec.
    const spec = mistake.spec === null ? shelf.specOf(kept.key) : "";
    return openFiles([kept.file, ...(spec ? [new File([spec], "")] : [])], host);
  };
  const open = button(words.mistake.open, reopen, { style: "primary" });
  const save = button(words.download, () => download(name, kept.file), { icon: "download" });
  const panel = h("aside", { class: "panel scroll" }, status, h("div", { class: "actions" }, open, save));
  editor.text = mistake.text;
  show(mistake.fault);
  const element = h(
    "main",
    { class: "bench build" },
    h("section", { class: "stage" }, editor.element),
    sash(panel, "left", "build"),
    panel,
  );
  return { element, title: name, close: () => clearTimeout(pending) };
}
