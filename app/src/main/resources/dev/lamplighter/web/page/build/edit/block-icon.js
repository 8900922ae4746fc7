// Blocks painted flat on a 2D canvas as they would be seen in 3D: on the hotbar, and before they are placed.
/** @import { Look } from "../../types.js" */
import { h } from "../../dom.js";
import { penOf } from "../../ui/surface.js";
import { shapeOf } from "../shapes.js";
import { inkOf } from "../slice/symbols.js";

const PIXELS = 64;
/** How much darker a face is that looks along each axis. */
const SHADES = ["#00000038", "#00000000", "#0000001c"];

/**
 * Paints the faces of a block that are turned to the eye.
 * @param {CanvasRenderingContext2D} pen
 * @param {{at: number[], look: Look}} block
 * @param {number[]} eye
 * @param {(point: number[]) => {x: number, y: number} | null} project
 */
export function paintBlock(pen, { at, look }, eye, project) {
  const shape = shapeOf(look);
  const boxes = shape.boxes.map(({ from, to, paint }) => ({
    ends: [from, to].map((end) => end.map((n, axis) => at[axis] + n / 16)),
    ink: inkOf(paint, shape, look.level),
  }));
  // What stands on a base comes after it, and otherwise the nearer after the further.
  const rank = (/** @type {number[][]} */ [low, high]) =>
    Math.sign(eye[1] - at[1]) * 100 * low[1] - Math.hypot(...eye.map((n, axis) => n - (low[axis] + high[axis]) / 2));
  for (const { ends, ink } of boxes.sort((a, b) => rank(a.ends) - rank(b.ends))) {
    for (const axis of [0, 1, 2]) {
      const side = eye[axis] > ends[1][axis] ? 1 : eye[axis] < ends[0][axis] ? 0 : null;
      if (side === null) continue;
      const face = new Path2D();
      for (const corner of ["00", "01", "11", "10"]) {
        const end = (/** @type {number} */ i) => (i === axis ? side : Number(corner[(i - axis + 2) % 3]));
        const point = project([0, 1, 2].map((i) => ends[end(i)][i]));
        if (point) face.lineTo(point.x, point.y);
      }
      for (const fillStyle of [ink, SHADES[axis]]) Object.assign(pen, { fillStyle }).fill(face);
      Object.assign(pen, { strokeStyle: "#00000030", lineWidth: 0.75 }).stroke(face);
    }
  }
}

/**
 * A block seen from above a corner, as large as fits.
 * @param {Look} unlit
 */
export function blockIcon(unlit) {
  // Dust and lamps are told apart from other blocks by their glow.
  const look = unlit.kind === "dust" || unlit.kind === "lamp" ? { ...unlit, level: 15 } : unlit;
  const canvas = h("canvas", { width: PIXELS, height: PIXELS });
  const flat = (/** @type {number[]} */ [x, y, z]) => [(x - z) * 0.87, (x + z) * 0.5 - y];
  const corners = shapeOf(look).boxes.flatMap(({ from, to }) =>
    [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => flat([0, 1, 2].map((i) => ((bits >> i) & 1 ? to : from)[i] / 16))),
  );
  const [low, high] = [Math.min, Math.max].map((most) => [0, 1].map((i) => most(...corners.map((each) => each[i]))));
  const scale = (PIXELS - 4) / Math.max(high[0] - low[0], high[1] - low[1], 1);
  paintBlock(penOf(canvas), { at: [0, 0, 0], look }, [100, 100, 100], (point) => {
    const [x, y] = flat(point).map((n, i) => PIXELS / 2 + scale * (n - (low[i] + high[i]) / 2));
    return { x, y };
  });
  return canvas;
}
