// What is drawn flat over the 3D view: what an edit would place, the outlines of marked blocks, what signs say, the ports' names, the axes.
/** @import { Camera } from "three" */
/** @import { BuildFacts } from "../../types.js" */
/** @import { Marks } from "../marks.js" */
import { Vector3 } from "three";
import { colour } from "../../theme.js";
import { paintBlock } from "../edit/block-icon.js";
import { paintSign, paintTags } from "../labels.js";

/** Pairs of a cube's corners, each corner as three bits. */
const EDGES = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((a) => [1, 2, 4].filter((bit) => !(a & bit)).map((bit) => [a, a | bit]));

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {{width: number, height: number}} size
 * @param {Camera} camera
 * @param {Marks} marks
 * @param {BuildFacts["signs"]} signs
 */
export function paintOverlay(pen, { width, height }, camera, marks, signs) {
  const project = (/** @type {number[]} */ point) => {
    const { x, y, z } = new Vector3(...point).project(camera);
    return Math.abs(z) < 1 ? { x: ((1 + x) * width) / 2, y: ((1 - y) * height) / 2 } : null;
  };
  pen.lineJoin = pen.lineCap = "round";
  const eye = camera.position.toArray();
  const distance = (/** @type {{at: number[]}} */ { at }) => Math.hypot(...at.map((n, axis) => n + 0.5 - eye[axis]));
  pen.globalAlpha = 0.7;
  for (const block of marks.preview.toSorted((a, b) => distance(b) - distance(a))) {
    if (block.look.kind !== "air") paintBlock(pen, block, eye, project);
  }
  pen.globalAlpha = 1;
  const frames = [
    ...marks.outlines().map(({ at, ink, dashed }) => ({ min: at, max: at, ink, dashed })),
    ...marks.boxes.map(({ min, max, planned }) => ({ min, max, ink: planned ? "good" : "focus", dashed: planned })),
  ];
  for (const { min, max, ink, dashed } of frames) {
    const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
      project(min.map((n, axis) => ((bits >> axis) & 1 ? max[axis] + 1 : n))),
    );
    pen.beginPath();
    for (const [from, to] of EDGES.map((edge) => edge.map((corner) => corners[corner]))) {
      if (!from || !to) continue;
      pen.moveTo(from.x, from.y);
      pen.lineTo(to.x, to.y);
    }
    pen.setLineDash(dashed ? [4, 4] : []);
    pen.lineWidth = 1.75;
    pen.strokeStyle = colour(ink);
    pen.stroke();
  }
  pen.setLineDash([]);
  for (const { at, lines } of signs.toReversed()) {
    const anchor = project(at.map((n) => n + 0.5));
    if (anchor) paintSign(pen, lines, anchor);
  }
  const tags = marks.ports.flatMap(({ name, positions }) => {
    const anchor = project(positions[0].map((n) => n + 0.5));
    return anchor ? { name, ...anchor, drop: 34 } : [];
  });
  paintTags(pen, tags);
  paintAxes(pen, camera, 48, 48);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {number} x
 * @param {number} y
 */
function paintAxes(pen, camera, x, y) {
  Object.assign(pen, { font: "600 11px system-ui, sans-serif", textAlign: "center", textBaseline: "middle" });
  pen.lineWidth = 1.25;
  pen.strokeStyle = colour("faint");
  pen.fillStyle = colour("muted");
  for (const [axis, name] of [..."xyz"].entries()) {
    const tip = new Vector3().setComponent(axis, 1).transformDirection(camera.matrixWorldInverse);
    pen.stroke(new Path2D(`M${x} ${y}l${24 * tip.x} ${-24 * tip.y}`));
    pen.fillText(name, x + 33 * tip.x, y - 33 * tip.y);
  }
}
