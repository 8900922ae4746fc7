/** @import { Paint } from "../paints.js" */
/** @import { Box } from "../shapes.js" */
import { BufferAttribute, InstancedBufferGeometry, Sphere } from "three";
import { channels } from "../paints.js";
import { DIRECTIONS } from "../world.js";

/** A box no thicker than this, in sixteenths, is a sheet: only its two large faces are drawn. */
const SHEET = 1.2;
/** How bright a face is, for each of the DIRECTIONS. */
const SHADES = [0.76, 0.76, 1, 0.58, 0.86, 0.86];

/** @typedef {{corners: number[][], normal: number[], shade: number, paint: Paint}} Face */

/**
 * The faces of a shape that can be seen.
 * @param {Box[]} boxes
 * @param {number} hidden a bit for each of the DIRECTIONS whose faces are left out
 * @returns {Face[]}
 */
export function facesOf(boxes, hidden) {
  return boxes.flatMap((box) => {
    const thin = box.to.findIndex((end, axis) => end - box.from[axis] <= SHEET);
    return Object.values(DIRECTIONS).flatMap((normal, side) => {
      const corners = cornersOf(box, normal);
      const covered = boxes.some((other) => other !== box && corners.every((corner) => holds(other, corner, normal)));
      const unseen = hidden & (1 << side) || covered || (thin >= 0 && normal[thin] === 0);
      return unseen ? [] : { corners, normal, shade: SHADES[side], paint: box.paint };
    });
  });
}

/**
 * So many copies of a shape, each marked with its column.
 * @param {Face[]} faces
 * @param {number} copies
 */
export function rowOf(faces, copies) {
  const vertices = faces.flatMap((face) => face.corners.map((corner) => ({ ...face, corner })));
  const bytes = (/** @type {number[]} */ fractions) => fractions.map((fraction) => Math.round(255 * fraction));
  /** @type {(array: Float32Array | Uint8Array, size: number, of: (vertex: (typeof vertices)[0]) => number[]) => BufferAttribute} */
  const repeated = (array, size, of) => {
    const one = vertices.flatMap(of);
    for (let copy = 0; copy < copies; copy++) array.set(one, copy * one.length);
    return new BufferAttribute(array, size, array instanceof Uint8Array);
  };
  const count = vertices.length * copies;
  const on = repeated(new Uint8Array(4 * count), 4, ({ paint }) => bytes([...channels(paint[1]), 0]));
  for (let vertex = 0; vertex < count; vertex++) on.array[4 * vertex + 3] = vertex / vertices.length;
  const triangles = new Uint32Array(1.5 * count).map((_, i) => 4 * Math.floor(i / 6) + [0, 1, 2, 0, 2, 3][i % 6]);
  const geometry = new InstancedBufferGeometry().setIndex(new BufferAttribute(triangles, 1));
  geometry.attributes = {
    position: repeated(new Float32Array(3 * count), 3, ({ corner }) => corner.map((n) => n / 16)),
    normal: repeated(new Float32Array(3 * count), 3, ({ normal }) => normal),
    off: repeated(new Uint8Array(4 * count), 4, ({ paint, shade }) => bytes([...channels(paint[0]), shade])),
    on,
  };
  geometry.boundingSphere = new Sphere();
  return geometry;
}

/**
 * Anticlockwise from outside.
 * @param {Box} box
 * @param {number[]} normal
 */
function cornersOf({ from, to }, normal) {
  const axis = normal.findIndex((step) => step !== 0);
  const corners = [0, 1, 3, 2].map((bits) =>
    [0, 1, 2].map((i) => {
      const high = i === axis ? normal[axis] > 0 : bits & (i === (axis + 1) % 3 ? 1 : 2);
      return (high ? to : from)[i];
    }),
  );
  return normal[axis] > 0 ? corners : corners.reverse();
}

/**
 * Whether a box holds the point just off a face's corner.
 * @param {Box} box
 * @param {number[]} corner
 * @param {number[]} normal
 */
function holds({ from, to }, corner, normal) {
  return corner.every((n, axis) => from[axis] <= n + normal[axis] / 10 && n + normal[axis] / 10 <= to[axis]);
}
