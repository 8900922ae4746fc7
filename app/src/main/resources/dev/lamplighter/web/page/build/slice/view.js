/** @import { BuildFacts, Look } from "../../types.js" */
/** @import { Cell, Sight } from "../../ui/grid-canvas.js" */
/** @import { Box } from "../edit/boxes.js" */
/** @import { Spot } from "../edit/tool.js" */
/** @import { Marks, Pointer } from "../marks.js" */
/** @import { World } from "../world.js" */
/** @import { Axes } from "./symbols.js" */
import { h, write } from "../../dom.js";
import { messages } from "../../messages.js";
import { colour, isDark, theme } from "../../theme.js";
import { Choice, iconButton, keysHint } from "../../ui/controls.js";
import { listen } from "../../ui/gestures.js";
import { GridCanvas } from "../../ui/grid-canvas.js";
import { outline } from "../../ui/surface.js";
import { sizeOf } from "../edit/boxes.js";
import { paintSign, paintTags } from "../labels.js";
import { shapeOf } from "../shapes.js";
import { sliceInput } from "./input.js";
import { paintSprites } from "./sprites.js";
import { Symbols } from "./symbols.js";

/** Seen from the west, from above and from the south. @type {Axes[]} */
const AXES = [
  { depth: 0, across: 2, down: 1, upright: true },
  { depth: 1, across: 0, down: 2, upright: false },
  { depth: 2, across: 0, down: 1, upright: true },
];
/** Below these many pixels to a cell, blocks are spots of colour. */
const SHAPED = 7;
/** From these many, there is room for what signs say. */
const WORDED = 30;

/** One layer of the build, along any axis, over a faint picture of the solid blocks behind it. */
export class SliceView {
  #symbols = new Symbols(AXES[1]);
  /** @type {HTMLInputElement} */
  #layer = h("input", { type: "range", oninput: () => this.#turnTo(this.#layer.valueAsNumber) });
  #number = h("output");
  /** What the grid spans: the build's box, or more while it is being edited. */
  #area;

  /**
   * @param {World} world
   * @param {BuildFacts} facts
   * @param {Marks} marks
   * @param {Pointer} pointer
   * @param {AbortSignal} lifetime
   */
  constructor(world, facts, marks, pointer, lifetime) {
    this.world = world;
    this.facts = facts;
    this.marks = marks;
    this.toolbox = pointer.toolbox;
    this.#area = { min: [...facts.min], size: [...facts.size] };
    const numbering = (/** @type {string} */ ruler, /** @type {number} */ index) => {
      const axis = ruler === "x" ? this.#symbols.axes.across : this.#symbols.axes.down;
      return this.#positionOf({ x: index, y: index })[axis] + facts.corner[axis];
    };
    this.gridCanvas = new GridCanvas(messages.sliceKeys, (pen, sight) => this.#paint(pen, sight), numbering, lifetime);
    const options = [..."xyz"].map((name, value) => ({ value, face: [name] }));
    this.axis = new Choice(messages.axis, options, (axis) => this.#sliceAlong(axis));
    this.#layer.ariaLabel = messages.layer;
    const fit = iconButton("fit", messages.fit, () => this.gridCanvas.fit());
    const lower = iconButton("down", `${messages.layerBefore} (Page Down)`, () => this.turnBy(-1));
    const higher = iconButton("up", `${messages.layerAfter} (Page Up)`, () => this.turnBy(1));
    const layers = h("div", { class: "steps" }, lower, this.#layer, higher);
    const controls = h("div", { class: "corner layers" }, this.axis.element, layers, this.#number, fit);
    this.element = h(
      "div",
      { class: "view slice" },
      controls,
      this.gridCanvas.canvas,
      keysHint(this.gridCanvas.canvas),
    );
    this.input = sliceInput(this.gridCanvas, (cell) => this.#spotAt(cell), pointer);
    listen(this.gridCanvas, this.input);
    marks.addEventListener("change", () => this.gridCanvas.surface.repaint());
    theme.addEventListener(
      "change",
      () => {
        this.#symbols = new Symbols(this.#symbols.axes);
      },
      { signal: lifetime },
    );
  }

  /** Starts on the layer with the most parts, along whichever axis: many builds stand upright. */
  begin() {
    const busiest = [1, 2, 0].map((axis) => ({ axis, ...this.#busiestLayer(axis) }));
    this.axis.choose(busiest.reduce((best, next) => (next.parts > best.parts ? next : best)).axis);
  }

  /**
   * Turns to a block's layer.
   * @param {number[]} at
   */
  reveal(at) {
    this.#turnTo(at[this.#symbols.axes.depth]);
    this.gridCanvas.reveal(this.gridCanvas.clamp(this.#cellOf(at)));
  }

  /** @param {number} layers */
  turnBy(layers) {
    const { hovered, cursor, canvas } = this.gridCanvas;
    this.#turnTo(this.#layer.valueAsNumber + layers);
    this.input.point(hovered ?? (document.activeElement === canvas ? cursor : null));
  }

  /**
   * @param {Box} area
   * @param {boolean} still whether the blocks stay where they are on the screen, as they must under a drawing hand
   */
  span(area, still) {
    const { across, down } = this.#symbols.axes;
    const corner = this.#positionOf({ x: 0, y: 0 });
    this.#area = { min: area.min, size: sizeOf(area) };
    this.gridCanvas.grow(this.#area.size[across], this.#area.size[down], this.#cellOf(corner), still);
    this.#resize();
    this.#turnTo(this.#layer.valueAsNumber);
  }

  /** @param {number} axis */
  #sliceAlong(axis) {
    this.#symbols = new Symbols(AXES[axis]);
    this.#resize();
    this.#turnTo(this.marks.selected?.[axis] ?? this.#busiestLayer(axis).layer);
  }

  #resize() {
    const { min, size } = this.#area;
    const { depth, across, down } = this.#symbols.axes;
    this.#layer.min = String(min[depth]);
    this.#layer.max = String(min[depth] + size[depth] - 1);
    this.gridCanvas.resize(Math.max(1, size[across]), Math.max(1, size[down]));
  }

  /**
   * @param {Cell} cell
   * @returns {Spot}
   */
  #spotAt(cell) {
    const { depth, across, upright } = this.#symbols.axes;
    const at = this.#positionOf(cell);
    const heading = across === 0 ? "east" : "south";
    return { at, free: at, heading, against: upright ? "down" : undefined, depth, inLayer: (n) => at.with(depth, n) };
  }

  /** @param {number} axis */
  #busiestLayer(axis) {
    const parts = new Map([[this.facts.min[axis] + (axis === 1 && this.facts.blocks === 0 ? 1 : 0), 0]]);
    for (let block = 0; block < this.world.count; block++) {
      const look = this.world.lookOf(block);
      const layer = this.world.blocks[4 * block + axis];
      if (look && shapeOf(look).layer === "part") parts.set(layer, (parts.get(layer) ?? 0) + 1);
    }
    const [layer, most] = [...parts].reduce((best, next) => (next[1] > best[1] ? next : best));
    return { layer, parts: most };
  }

  /** @param {number} layer */
  #turnTo(layer) {
    const { depth } = this.#symbols.axes;
    this.#layer.valueAsNumber = layer;
    write(this.#number, `${"xyz"[depth]} = ${this.#layer.valueAsNumber + this.facts.corner[depth]}`);
    this.gridCanvas.surface.repaint();
  }

  /** @param {Cell} cell */
  #positionOf({ x, y }, layer = this.#layer.valueAsNumber) {
    const { depth, across, down, upright } = this.#symbols.axes;
    const at = [...this.#area.min];
    at[depth] = layer;
    at[across] += x;
    at[down] += upright ? this.#area.size[down] - 1 - y : y;
    return at;
  }

  /** @param {number[]} at */
  #cellOf(at) {
    const { across, down, upright } = this.#symbols.axes;
    const { min, size } = this.#area;
    return { x: at[across] - min[across], y: upright ? min[down] + size[down] - 1 - at[down] : at[down] - min[down] };
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Sight} sight
   */
  #paint(pen, sight) {
    const { depth } = this.#symbols.axes;
    const layer = this.#layer.valueAsNumber;
    const spotlit = this.marks.spotlit();
    pen.imageSmoothingQuality = "medium";
    pen.globalAlpha = isDark() ? 0.09 : 0.22;
    this.#paintLayer(pen, sight, layer + (depth === 0 ? 1 : -1), (look) => shapeOf(look).layer !== "part");
    pen.globalAlpha = spotlit.length > 0 ? 0.45 : 1;
    this.#paintLayer(pen, sight, layer, () => true);
    if (this.toolbox.open && depth === 1) this.#paintOnTop(pen, sight, layer);
    pen.globalAlpha = 1;
    for (const { at, look = this.world.lookAt(at) } of spotlit.filter((each) => each.at[depth] === layer)) {
      const { x, y } = this.#cellOf(at);
      pen.fillStyle = colour(this.marks.ghosts.length > 0 ? "good-wash" : "chain");
      pen.fillRect(x, y, 1, 1);
      if (look && look.kind !== "air") pen.drawImage(this.#symbols.of(look), x, y, 1, 1);
    }
    paintSprites(pen, this.world, this.#symbols.axes, layer, (at) => this.#cellOf(at), sight.scale);
    for (const { at, ink, dashed } of this.marks.outlines().filter((each) => each.at[depth] === layer)) {
      outline(pen, this.#cellOf(at).x, this.#cellOf(at).y, sight.scale, colour(ink), dashed);
    }
    this.#paintEditing(pen, sight.scale, layer);
    this.#paintLabels(pen, sight.scale, (at) => at[depth] === layer);
  }

  /**
   * The parts that stand on this layer's blocks, a little smaller, since a click on a block puts a part there.
   * @param {CanvasRenderingContext2D} pen
   * @param {Sight} sight
   * @param {number} layer
   */
  #paintOnTop(pen, { left, top, right, bottom, scale }, layer) {
    pen.globalAlpha *= 0.8;
    for (let y = top; scale >= SHAPED && y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const look = this.world.lookAt(this.#positionOf({ x, y }, layer + 1));
        if (look?.support === "down") pen.drawImage(this.#symbols.of(look), x + 0.1, y + 0.1, 0.8, 0.8);
      }
    }
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} scale
   * @param {number} layer
   */
  #paintEditing(pen, scale, layer) {
    const { depth } = this.#symbols.axes;
    for (const { at, look } of this.marks.preview) {
      const { x, y } = this.#cellOf(at);
      const onTop = depth === 1 && at[depth] === layer + 1 && look.support === "down";
      if (look.kind === "air" || (at[depth] !== layer && !onTop)) continue;
      pen.globalAlpha = 0.6;
      if (!onTop) Object.assign(pen, { fillStyle: colour("board") }).fillRect(x, y, 1, 1);
      pen.drawImage(this.#symbols.of(look), x, y, 1, 1);
    }
    for (const { min, max, planned } of this.marks.boxes) {
      const [a, b] = [this.#cellOf(min), this.#cellOf(max)];
      const frame = new Path2D();
      frame.rect(a.x, Math.min(a.y, b.y), b.x - a.x + 1, Math.abs(b.y - a.y) + 1);
      pen.fillStyle = pen.strokeStyle = colour(planned ? "good" : "focus");
      pen.globalAlpha = layer >= min[depth] && layer <= max[depth] ? 0.12 : 0;
      pen.fill(frame);
      Object.assign(pen, { globalAlpha: 1, lineWidth: 2 / scale }).setLineDash(planned ? [5 / scale, 4 / scale] : []);
      pen.stroke(frame);
    }
    Object.assign(pen, { globalAlpha: 1 }).setLineDash([]);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} scale
   * @param {(at: number[]) => boolean} inLayer
   */
  #paintLabels(pen, scale, inLayer) {
    const centre = (/** @type {number[]} */ at) => {
      const { x, y } = this.#cellOf(at);
      return { x: (x + 0.5) * scale, y: (y + 0.5) * scale };
    };
    pen.save();
    pen.scale(1 / scale, 1 / scale);
    for (const { at, lines } of this.facts.signs) if (scale >= WORDED && inLayer(at)) paintSign(pen, lines, centre(at));
    const tags = this.marks.ports.flatMap(({ name, positions }) => {
      const at = positions.find(inLayer);
      if (!at) return [];
      // While editing it hides no cell that may be drawn in.
      if (this.toolbox.open) return { name, ...centre(at), drop: -scale / 2, small: true };
      // On the top edge it goes above the ruler, where it hides none of the blocks that the port feeds.
      return { name, ...centre(at), drop: this.#cellOf(at).y === 0 ? -(scale / 2 + 32) : scale / 2 + 16 };
    });
    paintTags(pen, tags);
    pen.restore();
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Sight} sight
   * @param {number} layer
   * @param {(look: Look) => boolean} wanted
   */
  #paintLayer(pen, { left, top, right, bottom, scale }, layer, wanted) {
    // No more than a block to a pixel, however vast and empty the build's box.
    const stride = Math.ceil(1 / scale);
    for (let y = top; y <= bottom; y += stride) {
      for (let x = left; x <= right; x += stride) {
        const look = this.world.lookAt(this.#positionOf({ x, y }, layer));
        if (!look || !wanted(look)) continue;
        if (scale >= SHAPED) {
          pen.drawImage(this.#symbols.of(look), x, y, 1, 1);
        } else {
          pen.fillStyle = this.#symbols.spotOf(look);
          pen.fillRect(x, y, stride, stride);
        }
      }
    }
  }
}
