import { fill, h } from "../dom.js";
import { messages } from "../messages.js";
import { Offline } from "../server.js";
import { button, iconButton } from "./controls.js";

const SHOWN_MILLIS = 2500;
/** A failure stays for this long, and for the time that it takes to read. */
const FAILURE_MILLIS = 6000;
const LETTER_MILLIS = 60;

/** It has a place in the header, where it covers nothing. */
export const notices = h("div", { class: "notices", role: "status" });

/**
 * Shows a short notice.
 * @param {string} text
 */
export function notify(text) {
  const notice = h("p", { class: "notice" }, text);
  fill(notices, notice);
  setTimeout(() => notice.remove(), SHOWN_MILLIS);
}

/**
 * Shows a notice with a button, until that is pressed or the notice is dismissed.
 * @param {string} text
 * @param {string} label
 * @param {() => unknown} act
 * @param {AbortSignal} lifetime
 */
export function offer(text, label, act, lifetime) {
  const close = () => notice.remove();
  const accept = button(label, act);
  const dismiss = iconButton("cross", messages.dismiss, close);
  const notice = h("p", { class: "notice unsure" }, h("span", {}, text), accept, dismiss);
  accept.addEventListener("click", close);
  lifetime.addEventListener("abort", close);
  fill(notices, notice);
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
 * Shows a failure for a while, and for as long as it is pointed at. A lost connection has a banner of its own.
 * @param {unknown} failure
 * @param {"bad" | "unsure"} [mood] unsure for a warning
 */
export function showError(failure, mood = "bad") {
  if (failure instanceof Offline) return;
  const text = failure instanceof Error ? failure.message : String(failure);
  const dismiss = iconButton("cross", messages.dismiss, () => fill(notices));
  const notice = h("p", { class: `notice ${mood}` }, h("span", {}, text), dismiss);
  /** @type {() => unknown} */
  const leave = () => (notice.matches(":hover, :focus-within") ? setTimeout(leave, SHOWN_MILLIS) : notice.remove());
  fill(notices, notice);
  setTimeout(leave, FAILURE_MILLIS + text.length * LETTER_MILLIS);
}

/** @param {string} text */
export async function copy(text) {
  await navigator.clipboard.writeText(text);
  notify(messages.copied);
}
