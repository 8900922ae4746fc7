/** @import { CopiedBlocks } from "../../types.js" */
/** @import { PanelContext } from "../panel/context.js" */
/** @import { Box } from "./boxes.js" */
/** @import { Drag, Spot } from "./tool.js" */
import { messages } from "../../messages.js";
import { post } from "../../server.js";
import { notify, showError, whileDoing } from "../../ui/notices.js";
import { samePosition } from "../world.js";
import { boxAt, boxRound, contains, plus, sizeOf } from "./boxes.js";
import { ghostsIn } from "./tool.js";

/** @typedef {{mirrored: boolean, turns: number}} Pose east and west change places first, and then it turns clockwise */

/**
 * @typedef {object} Carried blocks that follow the pointer until they are put down
 * @property {CopiedBlocks} clip as it looks in its pose
 * @property {Pose} pose
 * @property {number[]} at its lowest corner
 * @property {Box | null} lifted where they still stand, if they are being moved
 */

const MOST_OUTLINED = 64;
const UNTURNED = { mirrored: false, turns: 0 };

/** @satisfies {Record<string, (pose: Pose) => Pose>} */
const REPOSE = {
  turn: ({ mirrored, turns }) => ({ mirrored, turns: (turns + 1) % 4 }),
  mirrorX: ({ mirrored, turns }) => ({ mirrored: !mirrored, turns: (4 - turns) % 4 }),
  mirrorZ: ({ mirrored, turns }) => ({ mirrored: !mirrored, turns: (6 - turns) % 4 }),
};

/** It outlasts the screen, so that blocks can be copied from one build to another. @type {{clip: Promise<CopiedBlocks>, at: number[]} | null} */
let clipboard = null;

/** The tool that selects a box, and all that can be done with one. Fires `change`. */
export class Selection extends EventTarget {
  /** @type {Box | null} */
  box = null;
  /** @type {Carried | null} */
  carried = null;
  /** Where the copies of a stack would go. @type {Box[]} */
  #planned = [];
  /** @type {Spot | null} */
  #spot = null;

  /** @param {PanelContext} context */
  constructor(context) {
    super();
    this.context = context;
  }

  get canPaste() {
    return clipboard !== null;
  }

  /** @param {Box | null} box */
  select(box) {
    [this.box, this.carried, this.#planned] = [box, null, []];
    this.#show();
  }

  selectAll() {
    const { min, size, blocks } = this.context.session.facts;
    this.select(blocks > 0 ? boxAt(min, size) : null);
  }

  /** @param {Spot | null} spot */
  point(spot) {
    const { carried } = this;
    this.#spot = spot ?? this.#spot;
    if (!carried || !spot) return;
    const middle = carried.clip.size.map((n, axis) => (axis === spot.depth ? 0 : Math.floor((n - 1) / 2)));
    const cell = spot.inLayer(carried.at[spot.depth]);
    if (cell) this.#carryTo(plus(cell, middle, -1));
  }

  /**
   * A drag selects through every layer, or with Shift only what it crosses. One that starts in the box moves it.
   * @param {Spot} start
   * @param {MouseEvent | KeyboardEvent} event
   * @returns {Drag | null}
   */
  press(start, event) {
    const before = this.box;
    if (this.carried) return null;
    if (before && contains(before, start.at) && !event.shiftKey) return this.#dragging(before, start);
    let last = start.at;
    return {
      move: (spot) => {
        last = spot.at;
        this.select(boxRound(start.at, last));
      },
      end: () => {
        const crossed = boxRound(start.at, last);
        if (!samePosition(start.at, last)) this.select(event.shiftKey ? crossed : this.#through(crossed, start.depth));
        else if (event.shiftKey && before) this.select(boxRound(before.min, before.max, last));
        else this.select(this.context.run.world.lookAt(last) ? crossed : null);
      },
    };
  }

  /** @param {Spot} spot */
  click(spot) {
    this.point(spot);
    return this.putDown();
  }

  async copy() {
    if (!this.box) return;
    clipboard = { clip: this.context.editor.read("copy", this.box), at: this.box.min };
    this.#show();
    notify(messages.edit.copied((await clipboard.clip).count));
  }

  async cut() {
    await this.copy();
    await this.clear();
  }

  async clear() {
    if (this.box) await this.#make({ do: "clear", ...this.box }, null);
  }

  async paste() {
    if (clipboard) this.#carry(await clipboard.clip, clipboard.at, null);
  }

  /** @param {File} file */
  async pasteFile(file) {
    const reading = post(`clip?${new URLSearchParams({ name: file.name })}`, file);
    /** @type {CopiedBlocks & {entities: number}} */
    const clip = await whileDoing(messages.opening, reading);
    clipboard = { clip: reading, at: this.context.session.facts.min };
    await this.paste();
    if (clip.entities > 0) showError(messages.edit.noEntities, "unsure");
  }

  async lift() {
    const { box } = this;
    if (box) this.#carry(await this.context.editor.read("copy", box), box.min, box);
  }

  /** @param {number[]} step */
  nudge(step) {
    if (this.carried) this.#carryTo(plus(this.carried.at, step));
  }

  async putDown() {
    const { carried } = this;
    if (!carried) return;
    const { clip, pose, at, lifted } = carried;
    const edit = lifted ? { do: "move", ...lifted, ...pose, at } : { do: "paste", clip: clip.clip, ...pose, at };
    await this.#make(edit, boxAt(at, clip.size));
  }

  /**
   * Turns or mirrors what is carried, or else the box where it stands.
   * @param {keyof typeof REPOSE} how
   */
  async repose(how) {
    const { box, carried } = this;
    const pose = REPOSE[how](carried?.pose ?? UNTURNED);
    if (carried) {
      carried.pose = pose;
      carried.clip = await this.context.session.post("copy", { clip: carried.clip.clip, ...pose });
      this.point(this.#spot);
      this.#show();
    } else if (box) {
      const size = how === "turn" ? sizeOf(box).toReversed() : sizeOf(box);
      const at = box.min.map((n, axis) => n + Math.trunc((sizeOf(box)[axis] - size[axis]) / 2));
      await this.#make({ do: "move", ...box, ...pose, at }, boxAt(at, size));
    }
  }

  /**
   * Outlines the copies that `stack` would make.
   * @param {number[]} step
   * @param {number} copies
   */
  plan(step, copies) {
    const { box } = this;
    if (!box) return;
    this.#planned = Array.from({ length: Math.min(copies, MOST_OUTLINED) }, (_, i) =>
      boxAt(plus(box.min, step, i + 1), sizeOf(box)),
    );
    this.#mark();
  }

  /**
   * @param {number[]} step
   * @param {number} copies
   */
  async stack(step, copies) {
    const { box } = this;
    if (!box) return;
    const whole = boxRound(box.min, box.max, plus(box.min, step, copies), plus(box.max, step, copies));
    await this.#make({ do: "stack", ...box, step, copies }, whole);
  }

  /**
   * The selection moves on at once, so that the next key need not wait for the edit. It goes back if that is refused.
   * @param {{do: string} & Record<string, unknown>} edit
   * @param {Box | null} next
   */
  async #make(edit, next) {
    const { box, carried } = this;
    this.select(next);
    try {
      await this.context.editor.edit(edit);
    } catch (failure) {
      [this.box, this.carried] = [box, carried];
      this.#show();
      throw failure;
    }
  }

  /**
   * @param {Box} box
   * @param {Spot} start
   * @returns {Drag}
   */
  #dragging(box, start) {
    const layer = start.at[start.depth];
    const grip = start.inLayer(layer) ?? start.at;
    let at = box.min;
    /** @type {Promise<void> | undefined} */
    let lifting;
    return {
      move: async (spot) => {
        at = plus(box.min, plus(spot.inLayer(layer) ?? grip, grip, -1));
        lifting ??= samePosition(at, box.min) ? undefined : this.lift();
        await lifting;
        this.#carryTo(at);
      },
      end: async () => {
        await lifting;
        this.#carryTo(at);
        await this.putDown();
      },
    };
  }

  /**
   * A box that reaches along an axis to every block in line with it.
   * @param {Box} box
   * @param {number} axis
   */
  #through(box, axis) {
    const { world } = this.context.run;
    const column = { min: box.min.with(axis, -Infinity), max: box.max.with(axis, Infinity) };
    let [low, high] = [Infinity, -Infinity];
    for (let block = 0; block < world.count; block++) {
      const at = world.positionOf(block);
      if (world.lookOf(block) && contains(column, at))
        [low, high] = [Math.min(low, at[axis]), Math.max(high, at[axis])];
    }
    return low > high ? null : { min: box.min.with(axis, low), max: box.max.with(axis, high) };
  }

  /**
   * @param {CopiedBlocks} clip
   * @param {number[]} at
   * @param {Box | null} lifted
   */
  #carry(clip, at, lifted) {
    [this.box, this.carried, this.#planned] = [lifted, { clip, pose: UNTURNED, at, lifted }, []];
    this.#show();
  }

  /** @param {number[]} at */
  #carryTo(at) {
    if (!this.carried || samePosition(at, this.carried.at)) return;
    this.carried.at = at;
    this.#mark();
  }

  #show() {
    this.#mark();
    this.dispatchEvent(new Event("change"));
  }

  #mark() {
    const { box, carried } = this;
    const planned = carried ? [boxAt(carried.at, carried.clip.size)] : this.#planned;
    this.context.marks.set({
      boxes: [...(box ? [box] : []), ...planned.map((each) => ({ ...each, planned: true }))],
      preview: carried ? ghostsIn(carried.clip).map(({ at, look }) => ({ at: plus(at, carried.at), look })) : [],
    });
  }
}
