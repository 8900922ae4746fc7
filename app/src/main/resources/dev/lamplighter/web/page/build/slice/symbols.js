// A block as the slice shows it: its shape seen along an axis, with its strength and its direction.
/** @import { Look } from "../../types.js" */
/** @import { Box, Shape } from "../shapes.js" */
import { h } from "../../dom.js";
import { isDark } from "../../theme.js";
import { label, penOf } from "../../ui/surface.js";
import { channels, cssOf, glowOf, PAINTS } from "../paints.js";
import { shapeOf } from "../shapes.js";
import { DIRECTIONS } from "../world.js";

/**
 * @typedef {object} Axes which of x, y and z runs which way
 * @property {number} depth
 * @property {number} across
 * @property {number} down
 * @property {boolean} upright whether the numbers grow upwards, as y's do
 */

const PIXELS = 96;
const THINNEST = 0.14;
const INK = "#23262d";
/** The usual dark red would be lost on a dark board. */
const UNLIT_IN_THE_DARK = "#94625e";

/** The pictures of one slicing's blocks, each drawn once for a theme. */
export class Symbols {
  /** @type {WeakMap<Look, HTMLCanvasElement>} */
  #drawn = new WeakMap();
  /** @type {WeakMap<Look, string>} */
  #spots = new WeakMap();

  /** @param {Axes} axes */
  constructor(axes) {
    this.axes = axes;
  }

  /** @param {Look} look */
  of(look) {
    let canvas = this.#drawn.get(look);
    if (!canvas) {
      canvas = h("canvas", { width: PIXELS, height: PIXELS });
      const pen = penOf(canvas);
      pen.scale(PIXELS, PIXELS);
      if (look.kind === "repeater" || look.kind === "comparator") this.#diode(pen, look);
      else if (look.kind !== "fluid") this.#block(pen, look);
      if (look.depth !== undefined) this.#fluid(pen, look, look.depth / 16);
      this.#drawn.set(look, canvas);
    }
    return canvas;
  }

  /**
   * A block's one colour, for when it is too small to have a shape.
   * @param {Look} look
   */
  spotOf(look) {
    let ink = this.#spots.get(look);
    if (!ink) {
      const shape = shapeOf(look);
      ink = inkOf(shape.boxes[shape.boxes.length - 1].paint, shape, look.level);
      this.#spots.set(look, ink);
    }
    return ink;
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Look} look
   */
  #block(pen, look) {
    const { depth, across, down, upright } = this.axes;
    const shape = shapeOf(look);
    pen.globalAlpha = shape.layer === "glass" ? 0.45 : 1;
    pen.lineWidth = 0.03;
    pen.strokeStyle = "#0000002b";
    for (const box of shape.boxes.toSorted((a, b) => a.to[depth] - b.to[depth])) {
      const [width, height] = [across, down].map((axis) => Math.max(THINNEST, (box.to[axis] - box.from[axis]) / 16));
      const x = Math.min(box.from[across] / 16, 1 - width);
      const y = upright ? 1 - box.from[down] / 16 - height : Math.min(box.from[down] / 16, 1 - height);
      pen.fillStyle = inkOf(box.paint, shape, look.level);
      pen.fillRect(x, y, width, height);
      if (look.kind !== "dust") pen.strokeRect(x, y, width, height);
    }
    if (look.kind === "lamp" || look.kind === "bulb") filament(pen, look);
    else if (look.points && look.kind !== "piston_head") this.#direction(pen, look.points, 0.5, 0.5, 0.2, "#fff");
    else if (look.kind === "dust" && look.level > 0) strength(pen, look, upright ? 0.64 : 0.5);
    else if (look.level > 0 && /container|chest|lectern|target|workstation|gauge|composter/.test(look.kind)) {
      // Low, to leave room for the chip of what it holds.
      strength(pen, look, 0.68);
    }
  }

  /**
   * Water or lava: as high as it stands, or from above as dark as it is deep, with an arrow for its current.
   * @param {CanvasRenderingContext2D} pen
   * @param {Look} look
   * @param {number} depth from 0 to 1
   */
  #fluid(pen, { name, kind, properties, current = [0, 0, 0] }, depth) {
    const { across, down, upright } = this.axes;
    const [top, ink] = [upright ? 1 - depth : 0, cssOf(channels((name === "lava" ? PAINTS.lava : PAINTS.water)[0]))];
    const push = name === "bubble_column" ? [0, properties.drag === "true" ? -1 : 1, 0] : current;
    pen.setTransform(PIXELS, 0, 0, PIXELS, 0, 0);
    pen.globalAlpha = kind !== "fluid" ? 0.3 : upright ? 0.5 : 0.22 + 0.36 * depth;
    pen.fillStyle = ink;
    pen.fillRect(0, top, 1, 1 - top);
    if (push[across] === 0 && push[down] === 0) return;
    pen.globalAlpha = 0.9;
    pen.translate(0.5, Math.min(0.78, (1 + top) / 2));
    pen.rotate(Math.atan2(upright ? -push[down] : push[down], push[across]));
    Object.assign(pen, {
      strokeStyle: isDark() ? "#cfe4ff" : "#174f96",
      lineWidth: 0.06,
      lineCap: "round",
      lineJoin: "round",
    });
    pen.stroke(new Path2D("M-.16 -.13L-.03 0L-.16 .13M.04 -.13L.17 0L.04 .13"));
  }

  /**
   * A plate that points where the signal goes, with a repeater's delay or a comparator's output and mode.
   * @param {CanvasRenderingContext2D} pen
   * @param {Look} look
   */
  #diode(pen, look) {
    const { kind, level, properties } = look;
    const heading = this.#headingOf(look.points ?? "north");
    const plate = new Path2D(heading === null ? "M-.4 -.4H.4V.4H-.4Z" : "M-.47 -.39H.14L.49 0L.14 .39H-.47Z");
    pen.save();
    pen.translate(0.5, 0.5);
    pen.rotate(heading ?? 0);
    pen.fillStyle = inkOf(kind === "repeater" ? PAINTS.repeater : PAINTS.comparator, shapeOf(look), 0);
    pen.fill(plate);
    pen.lineWidth = level > 0 ? 0.1 : 0.045;
    pen.lineJoin = "round";
    pen.strokeStyle = inkOf(PAINTS.signal, shapeOf(look), level > 0 ? 15 : 0);
    pen.stroke(plate);
    pen.fillStyle = INK;
    if (properties.locked === "true") pen.fillRect(-0.44, -0.39, 0.14, 0.78);
    pen.restore();
    const setting = kind === "repeater" ? `${properties.delay}rt` : properties.mode === "subtract" ? "−" : "≥";
    const strength = kind === "repeater" || level === 0 ? "" : `${level}`;
    // Side by side, a minus sign and a strength would read as a negative number.
    if (heading === null) {
      label(pen, strength || setting, 0.5, 0.66, 0.3, INK);
    } else {
      label(pen, setting, 0.5, strength ? 0.34 : 0.5, 0.32, INK);
      label(pen, strength, 0.5, 0.62, 0.32, INK);
    }
    if (heading === null) this.#direction(pen, look.points ?? "north", 0.5, 0.33, 0.14, INK);
  }

  /**
   * An arrowhead; or a dot in a ring for towards the viewer, and a cross for away.
   * @param {CanvasRenderingContext2D} pen
   * @param {string} direction
   * @param {number} x
   * @param {number} y
   * @param {number} radius
   * @param {string} ink
   */
  #direction(pen, direction, x, y, radius, ink) {
    const heading = this.#headingOf(direction);
    const ring = "M1 0A1 1 0 1 1 1 -.01";
    const towards = DIRECTIONS[direction][this.axes.depth] * (this.axes.depth === 0 ? -1 : 1) > 0;
    const path =
      heading !== null ? "M-.4 -.9L.6 0L-.4 .9" : ring + (towards ? "M0 0h.1" : "M-.6 -.6L.6 .6M.6 -.6L-.6 .6");
    pen.translate(x, y);
    pen.rotate(heading ?? 0);
    pen.scale(radius, radius);
    Object.assign(pen, { strokeStyle: ink, lineWidth: 0.36, lineCap: "round", lineJoin: "round" });
    pen.stroke(new Path2D(path));
  }

  /**
   * @param {string} direction
   * @returns {number | null} its angle on the screen, or null if it runs through the screen
   */
  #headingOf(direction) {
    const { depth, across, down, upright } = this.axes;
    const step = DIRECTIONS[direction];
    return step[depth] !== 0 ? null : Math.atan2(upright ? -step[down] : step[down], step[across]);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Look} look
 * @param {number} y
 */
function strength(pen, look, y) {
  pen.fillStyle = "#d63a22";
  pen.beginPath();
  pen.arc(0.5, y, 0.3, 0, 2 * Math.PI);
  pen.fill();
  label(pen, `${look.level}`, 0.5, y, 0.38, "#fff");
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Look} look
 */
function filament(pen, look) {
  Object.assign(pen, { strokeStyle: look.level > 0 ? "#8a5200" : "#cdbfa9", lineWidth: 0.08 });
  pen.beginPath();
  pen.arc(0.5, 0.5, 0.2, 0, 2 * Math.PI);
  pen.stroke();
}

/**
 * @param {Box["paint"]} paint
 * @param {Shape} shape
 * @param {number} level
 */
export function inkOf(paint, shape, level) {
  if (paint === PAINTS.signal && level === 0 && isDark()) return UNLIT_IN_THE_DARK;
  const [off, on] = paint === PAINTS.material ? [shape.tint, shape.tint] : paint.map(channels);
  return cssOf(off.map((value, i) => value + (on[i] - value) * glowOf(level)));
}
