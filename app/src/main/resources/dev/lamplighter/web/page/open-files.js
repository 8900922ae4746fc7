/** @import { Kept } from "./build-store.js" */
/** @import { BuildFacts, UnreadableBuild, Opened } from "./types.js" */

import { addressOf, buildStore } from "./build-store.js";
import { fromBase64 } from "./bytes.js";
import { Journal } from "./journal.js";
import { toLink } from "./link.js";
import { messages } from "./messages.js";
import { get, job, post, Refusal, send } from "./server.js";
import { showError, whileDoing } from "./ui/notices.js";

/**
 * @typedef {object} Host
 * @property {(address: string) => Promise<void>} go
 * @property {() => Promise<void>} refresh shows the same address afresh
 * @property {(title: string) => void} retitle
 * @property {(text: string) => boolean} takePuzzle false if no puzzle is open to take it
 * @property {(text: string, build: string | null) => boolean} takeSpec false if no build is open to take it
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
 * Has the server open a build that the browser has kept, unless it still has it open, and make the kept edits.
 * @param {Kept} kept
 * @returns {Promise<BuildFacts | UnreadableBuild>}
 */
export async function resume(kept) {
  const facts = kept.session && (await get(`builds/${kept.session}`).catch(() => null));
  const journal = Journal.of(kept.key);
  if (facts) return whileDoing(messages.opening, journal.catchUp(facts));
  const opened = await whileDoing(messages.opening, upload(kept.file, kept.min));
  if (opened.kind === "unreadable") return opened;
  if (opened.kind !== "build") throw new Error(messages.buildGone);
  await buildStore.amend(kept, { session: opened.build.id });
  return whileDoing(messages.opening, journal.catchUp(opened.build));
}

/**
 * Begins a build from nothing, under a name that no kept build has.
 * @param {Host} host
 */
export async function openBlank(host) {
  const names = new Set((await buildStore.all()).map(({ file }) => file.name));
  let name = "untitled.schem";
  for (let number = 2; names.has(name); number++) name = `untitled-${number}.schem`;
  const key = newKey();
  await buildStore.keep({ key, file: new File([await (await send("blank")).blob()], name), drawn: true });
  await host.go(addressOf(key));
}

function newKey() {
  return crypto.randomUUID().slice(0, 8);
}

/**
 * Opens a puzzle, a build, a world, a spec, or a spec together with its build or its world.
 * @param {File[]} files pasted text has no name
 * @param {Host} host
 */
export async function openFiles(files, host) {
  if (files.length > 2) throw new Error(messages.tooManyFiles);
  const opened = await whileDoing(messages.opening, Promise.all(files.map((file) => upload(file))));
  const { text: spec, build = null } = opened.find((one) => one.kind === "spec") ?? {};
  const [main, other] = opened.filter((one) => one.kind !== "spec");
  if (other) throw new Error(messages.tooManyFiles);
  if (main?.kind === "puzzle") {
    if (!host.takePuzzle(main.text)) await host.go(await toLink(main.text));
  } else if (main?.kind === "world") {
    await (spec === undefined ? host.go(mapAddress(main.id)) : openPart(main.id, { spec }, host));
  } else if (main) {
    // A copy, as the file on disk may change, or go, before a reload wants it.
    const file = new File([await files[opened.indexOf(main)].arrayBuffer()], main.name);
    const text = spec ?? main.spec ?? "";
    const session = main.kind === "build" ? main.build.id : undefined;
    const known = await buildStore.findUnchanged(file, text);
    const key = known?.key ?? newKey();
    if (known) {
      await buildStore.amend(known, { session });
    } else {
      await buildStore.keep({ key, file, session });
      buildStore.keepSpec(key, text);
    }
    await host.go(addressOf(key));
  } else if (spec !== undefined && !host.takeSpec(spec, build)) {
    throw new Error(messages.specAlone);
  }
}

/** @param {string} world its id */
export function mapAddress(world) {
  return `#world=${world}`;
}

/** @param {string} address */
export function worldIn(address) {
  return address.match(/^#world=([\w-]+)$/)?.[1];
}

/**
 * Opens a part of a world as a build, which the browser then keeps like any other.
 * @param {string} world its id
 * @param {{min: number[], size: number[], dimension: string, spec?: never} | {spec: string}} part a box, or a spec that
 *   chooses one
 * @param {Host} host
 */
export async function openPart(world, part, host) {
  const reading = job(`worlds/${world}/part`, part, new AbortController().signal);
  /** @type {{name: string, bytes: string, notes: string[]}} */
  const { name, bytes, notes } = await whileDoing(messages.opening, reading);
  const spec = part.spec === undefined ? [] : [new File([part.spec], "")];
  await openFiles([new File([fromBase64(bytes)], name), ...spec], host);
  if (notes.length > 0) showError(notes.join("\n"), "unsure");
}

/**
 * Opens text that was pasted outside any field, but only if it can be read: it may be there by accident.
 * @param {string} text
 * @param {Host} host
 */
export async function openPasted(text, host) {
  const file = new File([text], "");
  try {
    const { kind } = await upload(file);
    if (kind === "unreadable") throw new Error(messages.strayPaste);
    if (kind === "puzzle") await post("puzzle/check", { text });
  } catch (failure) {
    throw failure instanceof Refusal ? new Error(messages.strayPaste) : failure;
  }
  await openFiles([file], host);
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
