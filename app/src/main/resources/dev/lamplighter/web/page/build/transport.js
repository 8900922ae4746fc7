/** @import { Run } from "./run.js" */
import { h, write } from "../dom.js";
import { iconButton, relabel } from "../ui/controls.js";
import { words } from "../words.js";

const SPEEDS = [0.25, 1, 10, Infinity];

/**
 * The buttons that move a build's time, and its clock.
 * @param {Run} run
 */
export function transport(run) {
  const play = iconButton("pause", words.pause, () => (run.live ? run.pause() : run.start()));
  const back = iconButton("back", words.stepBack, () => run.step(-1));
  const speeds = SPEEDS.map((speed) =>
    h("option", { value: speed, selected: speed === run.speed }, speed === Infinity ? words.fastest : `${speed}×`),
  );
  /** @type {HTMLSelectElement} */
  const speed = h("select", { title: words.speed, onchange: () => (run.speed = Number(speed.value)) }, ...speeds);
  const state = h("span", { class: "state" });
  const clock = h("span", { class: "clock" });
  play.classList.add("play");
  run.addEventListener("change", () => {
    const { frame, live } = run;
    if (!frame) return;
    relabel(play, live ? "pause" : "play", live ? words.pause : words.run);
    write(clock, words.tick(frame.tick));
    const going = run.until ? words.awaiting(run.session.shown(run.until)) : frame.idle ? words.settled : words.running;
    write(state, frame.stopped ?? (live ? going : words.paused));
    state.classList.toggle("stopped", frame.stopped !== null);
    back.disabled = frame.tick <= frame.earliest;
  });
  const reset = iconButton("reset", words.reset, () => run.act({ do: "reset" }));
  const forward = iconButton("forward", words.stepForward, () => run.step(1));
  return h("div", { class: "transport" }, reset, back, play, forward, speed, state, clock);
}
