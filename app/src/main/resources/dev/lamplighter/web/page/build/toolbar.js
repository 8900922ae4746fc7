/** @import { Session } from "./session.js" */
import { download, h } from "../dom.js";
import { shelf } from "../shelf.js";
import { button } from "../ui/controls.js";
import { words } from "../words.js";

/**
 * Takes a position as the player counts it: the way to any block without a mouse.
 * @param {Session} session
 * @param {(at: number[]) => void} onGo
 */
export function finder({ facts }, onGo) {
  const input = h("input", {
    type: "text",
    required: true,
    pattern: "\\s*-?\\d{1,8}([\\s,]+-?\\d{1,8}){2}\\s*",
    placeholder: "x y z",
    title: words.goToBlock,
    "aria-label": words.goToBlock,
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    input.select();
    onGo((input.value.match(/-?\d+/g) ?? []).map((n, axis) => Number(n) - facts.corner[axis]));
  };
  return h("form", { class: "finder", onsubmit }, input);
}

/**
 * @param {Session} session
 * @param {() => void} reopen
 */
export function fileButtons(session, reopen) {
  const { file, beforeRepair } = session.kept;
  const specName = `${file.name.replace(/\.[^.]*$/, "")}.yaml`;
  const saveBuild = button(beforeRepair ? words.fixedBuild : words.build, () => download(file.name, file), {
    icon: "download",
    style: beforeRepair ? "primary" : "quiet",
  });
  const saveSpec = button(words.spec, () => download(specName, session.spec), { icon: "download", style: "quiet" });
  saveBuild.title = words.downloadFile(file.name);
  saveBuild.autofocus = beforeRepair !== undefined;
  saveSpec.title = words.downloadFile(specName);
  const undo = beforeRepair && (() => shelf.keep(beforeRepair).then(reopen));
  return [undo && button(words.undoRepair, undo, { icon: "undo", style: "quiet" }), saveBuild, saveSpec];
}
