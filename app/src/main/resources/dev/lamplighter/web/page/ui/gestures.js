// What the mouse, fingers and keys do on a plane.
/** @import { Cell, Plane } from "./plane.js" */

/** How far a pointer may stray, in pixels, and still make a click. */
export const SLOP = 5;

/** @type {Record<string, [number, number] | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number | undefined>} */
export const ZOOMS = { "]": 1.25, "[": 0.8 };

/**
 * @typedef {object} Hands
 * @property {(cell: Cell | null) => void} point the pointer or the cursor is on a cell
 * @property {(cell: Cell, event: MouseEvent | KeyboardEvent) => void} click
 * @property {(cell: Cell, erasing: boolean) => ((cell: Cell) => void) | null} [stroke]
 *   begins painting, and gives what to call with each next cell; with null, dragging pans
 */

/**
 * @param {Plane} plane
 * @param {Hands} hands
 */
export function listen(plane, hands) {
  listenToPointers(plane, hands);
  listenToKeys(plane, hands);
  plane.canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  plane.canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    plane.zoom(Math.exp(-event.deltaY * (event.ctrlKey ? 0.01 : 0.002)), event.offsetX, event.offsetY);
  });
}

/**
 * @param {Plane} plane
 * @param {Hands} hands
 */
function listenToPointers(plane, hands) {
  /** @type {Map<number, Cell>} */
  const down = new Map();
  /** @type {((cell: Cell) => void) | null} */
  let stroke = null;
  let strayed = 0;
  const hover = (/** @type {Cell | null} */ cell) => {
    plane.hovered = cell && plane.holds(cell) ? cell : null;
    hands.point(plane.hovered);
    plane.surface.repaint();
  };
  plane.canvas.addEventListener("pointerdown", (event) => {
    plane.canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
    const cell = plane.cellAt(event.offsetX, event.offsetY);
    const aimed = down.size === 1 && event.button !== 1 && plane.holds(cell);
    if (aimed) plane.cursor = cell;
    stroke = (aimed && hands.stroke?.(cell, event.button === 2)) || null;
    strayed = aimed && !stroke && event.button === 0 ? 0 : Infinity;
  });
  plane.canvas.addEventListener("pointermove", (event) => {
    const now = { x: event.offsetX, y: event.offsetY };
    const before = down.get(event.pointerId);
    if (before && stroke) {
      walk(plane, plane.clamp(plane.cellAt(now.x, now.y)), stroke);
    } else if (before) {
      strayed += Math.hypot(now.x - before.x, now.y - before.y);
      const other = [...down.values()].find((finger) => finger !== before);
      if (other) plane.zoom(distance(now, other) / distance(before, other), other.x, other.y);
      else if (strayed > SLOP) plane.pan(now.x - before.x, now.y - before.y);
    }
    if (before) down.set(event.pointerId, now);
    hover(plane.cellAt(now.x, now.y));
  });
  plane.canvas.addEventListener("pointerup", (event) => {
    if (down.delete(event.pointerId) && strayed <= SLOP) hands.click(plane.cursor, event);
  });
  plane.canvas.addEventListener("pointercancel", (event) => down.delete(event.pointerId));
  plane.canvas.addEventListener("pointerleave", () => hover(null));
}

/**
 * Shift with an arrow paints on from the cursor, as dragging does.
 * @param {Plane} plane
 * @param {Hands} hands
 */
function listenToKeys(plane, hands) {
  /** @type {((cell: Cell) => void) | null} */
  let stroke = null;
  plane.canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const zoom = ZOOMS[event.key];
    stroke = arrow && event.shiftKey ? (stroke ?? hands.stroke?.(plane.cursor, false) ?? null) : null;
    if (arrow) {
      plane.reveal(plane.clamp({ x: plane.cursor.x + arrow[0], y: plane.cursor.y + arrow[1] }));
      stroke?.(plane.cursor);
      hands.point(plane.cursor);
    } else if (event.key === "Enter") {
      if (!hands.stroke?.(plane.cursor, false)) hands.click(plane.cursor, event);
    } else if (zoom) {
      plane.zoom(zoom);
    } else {
      return;
    }
    event.preventDefault();
  });
}

/**
 * Moves the cursor a side at a time, so that a fast stroke leaves no gap.
 * @param {Plane} plane
 * @param {Cell} goal
 * @param {(cell: Cell) => void} visit
 */
function walk(plane, goal, visit) {
  for (let { x, y } = plane.cursor; x !== goal.x || y !== goal.y; ) {
    if (Math.abs(goal.x - x) >= Math.abs(goal.y - y)) x += Math.sign(goal.x - x);
    else y += Math.sign(goal.y - y);
    plane.cursor = { x, y };
    visit(plane.cursor);
  }
}

/**
 * @param {Cell} a
 * @param {Cell} b
 */
function distance(a, b) {
  return Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));
}
