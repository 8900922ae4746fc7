// The page's frame: what the address shows, and the ways in which a file can arrive.
/** @import { Screen } from "./types.js" */
import { BuildScreen } from "./build/screen.js";
import { buildStore, keyIn, otherTabs } from "./build-store.js";
import { fill, h, isTyping } from "./dom.js";
import { header } from "./header.js";
import { isLink } from "./link.js";
import { MapScreen } from "./map/screen.js";
import { messages, switchLanguage } from "./messages.js";
import { mapAddress, openFiles, openPasted, openServed, resume, worldIn } from "./open-files.js";
import { Draft } from "./puzzle/draft.js";
import { PuzzleScreen } from "./puzzle/screen.js";
import { connection, get } from "./server.js";
import { notices, showError } from "./ui/notices.js";
import { unreadableBuildScreen } from "./unreadable-build.js";
import { welcome } from "./welcome.js";

/** @type {Screen | null} */
let screen = null;
let turn = 0;
const banner = h("p", { class: "banner", role: "alert", hidden: true });

/** @type {import("./open-files.js").Host} */
const host = {
  takeSpec: (text, build) => {
    screen?.takeSpec?.(text, build);
    return screen?.takeSpec !== undefined;
  },
  takePuzzle: (text) => {
    if (screen instanceof PuzzleScreen) screen.draft.replace(text);
    return screen instanceof PuzzleScreen;
  },
  go: (address) => {
    history.pushState({ map: worldIn(location.hash) && keyIn(address) && location.hash }, "", address);
    return route();
  },
  refresh: () => route(),
  retitle: (title) => {
    document.title = title ? `${title} · Lamplighter` : "Lamplighter";
    document.querySelector(".top .title")?.replaceChildren(title);
  },
};

/**
 * @param {string} address
 * @returns {Promise<() => Screen>} makes the screen, which is put off until it is sure to be shown
 */
async function load(address) {
  if (isLink(address)) {
    const text = await Draft.textAt(address);
    return () => new PuzzleScreen(text);
  }
  const world = worldIn(address);
  if (world) {
    const { name } = await get(`worlds/${world}`);
    return () => new MapScreen(world, name, host);
  }
  const key = keyIn(address);
  if (key) {
    const kept = await buildStore.find(key);
    if (!kept) throw new Error(messages.buildGone);
    const opened = await resume(kept);
    if ("fault" in opened) return () => unreadableBuildScreen(kept, opened, host);
    return () => new BuildScreen(kept, opened, host);
  }
  const [{ examples }, recent] = await Promise.all([get("start"), buildStore.all()]);
  return () => welcome(examples, recent, host);
}

/** @param {boolean} [carryOn] whether the new screen is the old one again, and takes up where that left off */
async function route(carryOn = false) {
  const mine = ++turn;
  const make = await load(location.hash).catch((failure) => {
    showError(failure);
    return load("");
  });
  if (mine !== turn) return;
  const old = screen;
  old?.close?.();
  screen = make();
  if (carryOn && old) screen.takeOverFrom?.(old);
  banner.textContent = messages.offline;
  host.retitle(screen.title);
  document.body.dataset.drop = messages.dropHere;
  fill(document.body, header(screen.title, host, translate, history.state?.map || undefined), banner, screen.element);
  /** @type {HTMLElement | null} */ (screen.element.querySelector("[autofocus]"))?.focus();
}

async function translate() {
  switchLanguage();
  fill(notices);
  await route(true);
  document.getElementById("language")?.focus();
}

/** @param {File[]} files */
async function takeDropped(files) {
  if (files.length !== 1 || !(await screen?.takeProgram?.(files[0]))) await openFiles(files, host);
}

function acceptDrops() {
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", (event) => event.relatedTarget ?? document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.remove("dropping");
    const isFolder = (/** @type {DataTransferItem} */ item) => item.webkitGetAsEntry()?.isDirectory;
    if ([...(event.dataTransfer?.items ?? [])].some(isFolder)) showError(messages.map.folder);
    else takeDropped([...(event.dataTransfer?.files ?? [])]);
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text || isTyping(event.target)) return;
    if (isLink(location.hash) || keyIn(location.hash)) openPasted(text, host);
    else openFiles([new File([text], "")], host);
  });
}

/** Opens the files that `serve` was given, unless the address asks for something else. */
async function start() {
  const { given, world } = await get("start");
  if (location.hash === "" && world) history.replaceState(null, "", mapAddress(world));
  if (location.hash === "" && given.length > 0) {
    history.replaceState(null, "", "#start");
    await openServed("given", given, host).catch(showError);
  }
  if (!screen) await route();
}

addEventListener("popstate", () => {
  fill(notices);
  route();
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  showError(event.reason);
});
for (const type of ["lost", "found"]) {
  connection.addEventListener(type, () => banner.toggleAttribute("hidden", type === "found"));
}
otherTabs.addEventListener("message", ({ data }) => data === keyIn(location.hash) && route());
acceptDrops();
start();
