import { fill, h } from "../dom.js";
import { Offline } from "../server.js";
import { words } from "../words.js";
import { iconButton } from "./controls.js";

const SHOWN_MILLIS = 2500;

export const notices = h("div", { class: "notices", role: "status" });

/**
 * Says something in passing.
 * @param {string} text
 */
export function notify(text) {
  const notice = h("p", { class: "notice" }, text);
  fill(notices, notice);
  setTimeout(() => notice.remove(), SHOWN_MILLIS);
}

/**
 * Says what is going on, if it takes long enough to wonder.
 * @template T
 * @param {string} text
 * @param {Promise<T>} work
 */
export function whileDoing(text, work) {
  const notice = h("p", { class: "notice slow" }, text);
  fill(notices, notice);
  return work.finally(() => notice.remove());
}

/**
 * Shows a failure until it is dismissed. A lost connection has a banner of its own.
 * @param {unknown} failure
 */
export function complain(failure) {
  if (failure instanceof Offline) return;
  const text = failure instanceof Error ? failure.message : String(failure);
  const dismiss = iconButton("cross", words.dismiss, () => fill(notices));
  fill(notices, h("p", { class: "notice bad" }, h("span", {}, text), dismiss));
}

/** @param {string} text */
export async function copy(text) {
  await navigator.clipboard.writeText(text);
  notify(words.copied);
}
