// What is drawn flat over the 3D view: the outlines of marked blocks, the ports' names, and the axes.
/** @import { Camera } from "three" */
/** @import { Marks } from "../marks.js" */
import { Vector3 } from "three";
import { colour } from "../../theme.js";

/** Pairs of a cube's corners, each corner as three bits. */
const EDGES = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((a) => [1, 2, 4].filter((bit) => !(a & bit)).map((bit) => [a, a | bit]));

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {{width: number, height: number}} size
 * @param {Camera} camera
 * @param {Marks} marks
 */
export function paintOverlay(pen, { width, height }, camera, marks) {
  const project = (/** @type {number[]} */ point) => {
    const { x, y, z } = new Vector3(...point).project(camera);
    return Math.abs(z) < 1 ? { x: ((1 + x) * width) / 2, y: ((1 - y) * height) / 2 } : null;
  };
  pen.lineJoin = pen.lineCap = "round";
  for (const { at, ink, dashed } of marks.outlines()) {
    const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => project(at.map((n, axis) => n + ((bits >> axis) & 1))));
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
  pen.font = "600 12px system-ui, sans-serif";
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  for (const { name, positions } of marks.ports) {
    const anchor = project(positions[0].map((n) => n + 0.5));
    if (anchor) paintTag(pen, name, anchor);
  }
  paintAxes(pen, camera, 40, 40);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {{x: number, y: number}} anchor
 */
function paintTag(pen, text, { x, y }) {
  const half = Math.max(10, pen.measureText(text).width / 2 + 7);
  pen.fillStyle = colour("ink");
  pen.fillRect(x - 0.5, y + 8, 1, 14);
  pen.beginPath();
  pen.roundRect(x - half, y + 22, 2 * half, 20, 10);
  pen.fill();
  pen.fillStyle = colour("surface");
  pen.fillText(text, x, y + 32);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {number} x
 * @param {number} y
 */
function paintAxes(pen, camera, x, y) {
  pen.lineWidth = 1.25;
  pen.strokeStyle = colour("faint");
  pen.fillStyle = colour("muted");
  for (const [axis, name] of [..."xyz"].entries()) {
    const tip = new Vector3().setComponent(axis, 1).transformDirection(camera.matrixWorldInverse);
    pen.stroke(new Path2D(`M${x} ${y}l${18 * tip.x} ${-18 * tip.y}`));
    pen.fillText(name, x + 27 * tip.x, y - 27 * tip.y);
  }
}
