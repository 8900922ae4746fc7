/** @import { Kept } from "./shelf.js" */
/** @import { BuildFacts, Mistake, Opened } from "./types.js" */
import { toLink } from "./link.js";
import { get, post, send } from "./server.js";
import { addressOf, shelf } from "./shelf.js";
import { whileDoing } from "./ui/notices.js";
import { words } from "./words.js";

/**
 * @typedef {object} Host
 * @property {(address: string) => Promise<void>} go
 * @property {() => Promise<void>} refresh shows the same address afresh
 * @property {(text: string) => boolean} takeSpec false if no build is open to take it
 */

/**
 * Has the server read a file, and tell its kind.
 * @param {File} file
 * @param {number[]} [min] where a build's lowest corner is to be
 * @returns {Promise<Opened>}
 */
export function upload(file, min = [0, 0, 0]) {
  return post(`open?${new URLSearchParams({ name: file.name, min: min.join(" ") })}`, file);
}

/**
 * Has the server open a build that the browser has kept, unless it still has it open.
 * @param {Kept} kept
 * @returns {Promise<BuildFacts | Mistake>}
 */
export async function resume(kept) {
  const facts = kept.session && (await get(`builds/${kept.session}`).catch(() => null));
  if (facts) return facts;
  const opened = await whileDoing(words.opening, upload(kept.file, kept.min));
  if (opened.kind === "mistake") return opened;
  if (opened.kind !== "build") throw new Error(words.buildGone);
  kept.session = opened.build.id;
  await shelf.keep(kept);
  return opened.build;
}

/**
 * Opens a puzzle, a build, a spec, or a build and its spec together.
 * @param {File[]} files pasted text has no name
 * @param {Host} host
 */
export async function openFiles(files, host) {
  if (files.length > 2) throw new Error(words.tooManyFiles);
  const opened = await whileDoing(words.opening, Promise.all(files.map((file) => upload(file))));
  const spec = opened.find((one) => one.kind === "spec")?.text;
  const [main, other] = opened.filter((one) => one.kind !== "spec");
  if (other) throw new Error(words.tooManyFiles);
  if (main?.kind === "puzzle") {
    await host.go(await toLink(main.text));
  } else if (main) {
    // A copy, as the file on disk may change, or go, before a reload wants it.
    const file = new File([await files[opened.indexOf(main)].arrayBuffer()], main.name);
    const key = crypto.randomUUID().slice(0, 8);
    await shelf.keep({ key, file, session: main.kind === "build" ? main.build.id : undefined });
    shelf.keepSpec(key, spec ?? main.spec ?? "");
    await host.go(addressOf(key));
  } else if (spec !== undefined && !host.takeSpec(spec)) {
    throw new Error(words.specAlone);
  }
}

/**
 * @param {"given" | "examples"} folder
 * @param {string[]} names
 * @param {Host} host
 */
export async function openServed(folder, names, host) {
  const fetchFile = async (/** @type {string} */ name) =>
    new File([await (await send(`${folder}?${new URLSearchParams({ name })}`)).blob()], name.replace(/.*\//, ""));
  await openFiles(await Promise.all(names.map(fetchFile)), host);
}
