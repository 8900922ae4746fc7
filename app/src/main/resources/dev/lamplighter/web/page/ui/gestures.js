// What the mouse, fingers and keys do on a grid canvas.
/** @import { Cell, GridCanvas } from "./grid-canvas.js" */

/** How far a pointer may stray, in pixels, and still make a click. */
export const SLOP = 5;

/** @type {Record<string, [number, number] | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number | undefined>} */
export const ZOOMS = { "]": 1.25, "[": 0.8 };

/**
 * @typedef {object} GridInput
 * @property {(cell: Cell | null) => void} point the pointer or the cursor is on a cell
 * @property {(cell: Cell, event: MouseEvent | KeyboardEvent) => void} click
 * @property {(cell: Cell, erasing: boolean, event: MouseEvent | KeyboardEvent) => ((cell: Cell) => void) | null} [stroke]
 *   begins painting, and gives what to call with each next cell; with null, dragging pans
 * @property {(event: MouseEvent | KeyboardEvent) => void} [release] ends the painting, if there is any
 */

/**
 * @param {GridCanvas} gridCanvas
 * @param {GridInput} input
 */
export function listen(gridCanvas, input) {
  listenToPointers(gridCanvas, input);
  listenToKeys(gridCanvas, input);
  gridCanvas.canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  gridCanvas.canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    gridCanvas.zoom(Math.exp(-event.deltaY * (event.ctrlKey ? 0.01 : 0.002)), event.offsetX, event.offsetY);
  });
}

/**
 * @param {GridCanvas} gridCanvas
 * @param {GridInput} input
 */
function listenToPointers(gridCanvas, input) {
  /** @type {Map<number, Cell>} */
  const down = new Map();
  /** @type {((cell: Cell) => void) | null} */
  let stroke = null;
  let strayed = 0;
  /** Where a finger came down. It paints only once it has moved or lifted alone, as it may begin a pinch. @type {Cell | null} */
  let touch = null;
  const beginTouch = (/** @type {PointerEvent} */ event) => {
    touch = null;
    stroke = input.stroke?.(gridCanvas.cursor, false, event) ?? null;
    if (stroke) strayed = Infinity;
  };
  const hover = (/** @type {Cell | null} */ cell) => {
    gridCanvas.hovered = cell && gridCanvas.holds(cell) ? cell : null;
    input.point(gridCanvas.hovered);
    gridCanvas.surface.repaint();
  };
  gridCanvas.canvas.addEventListener("pointerdown", (event) => {
    gridCanvas.canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
    const cell = gridCanvas.cellAt(event.offsetX, event.offsetY);
    const aimed = down.size === 1 && event.button !== 1 && gridCanvas.holds(cell);
    if (aimed) gridCanvas.cursor = cell;
    touch = aimed && event.pointerType === "touch" ? { x: event.offsetX, y: event.offsetY } : null;
    stroke = (aimed && !touch && input.stroke?.(cell, event.button === 2, event)) || null;
    strayed = aimed && !stroke && event.button === 0 ? 0 : Infinity;
  });
  gridCanvas.canvas.addEventListener("pointermove", (event) => {
    const now = { x: event.offsetX, y: event.offsetY };
    const before = down.get(event.pointerId);
    if (before && touch) {
      if (distance(now, touch) <= 2 * SLOP) return;
      beginTouch(event);
    }
    if (before && stroke) {
      walk(gridCanvas, gridCanvas.clamp(gridCanvas.cellAt(now.x, now.y)), stroke);
    } else if (before) {
      strayed += Math.hypot(now.x - before.x, now.y - before.y);
      const other = [...down.values()].find((finger) => finger !== before);
      if (other) gridCanvas.zoom(distance(now, other) / distance(before, other), other.x, other.y);
      else if (strayed > SLOP) gridCanvas.pan(now.x - before.x, now.y - before.y);
    }
    if (before) down.set(event.pointerId, now);
    hover(gridCanvas.cellAt(now.x, now.y));
  });
  gridCanvas.canvas.addEventListener("pointerup", (event) => {
    if (touch && down.has(event.pointerId)) beginTouch(event);
    if (down.delete(event.pointerId) && strayed <= SLOP) input.click(gridCanvas.cursor, event);
    input.release?.(event);
  });
  gridCanvas.canvas.addEventListener("pointercancel", (event) => down.delete(event.pointerId));
  gridCanvas.canvas.addEventListener("pointerleave", () => hover(null));
}

/**
 * Shift with an arrow paints on from the cursor, as dragging does.
 * @param {GridCanvas} gridCanvas
 * @param {GridInput} input
 */
function listenToKeys(gridCanvas, input) {
  /** @type {((cell: Cell) => void) | null} */
  let stroke = null;
  gridCanvas.canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const zoom = ZOOMS[event.key];
    stroke = arrow && event.shiftKey ? (stroke ?? input.stroke?.(gridCanvas.cursor, false, event) ?? null) : null;
    if (arrow) {
      gridCanvas.reveal(gridCanvas.clamp({ x: gridCanvas.cursor.x + arrow[0], y: gridCanvas.cursor.y + arrow[1] }));
      stroke?.(gridCanvas.cursor);
      input.point(gridCanvas.cursor);
    } else if (event.key === "Enter") {
      if (!input.stroke?.(gridCanvas.cursor, false, event)) input.click(gridCanvas.cursor, event);
      input.release?.(event);
    } else if (zoom) {
      gridCanvas.zoom(zoom);
    } else {
      return;
    }
    event.preventDefault();
  });
  gridCanvas.canvas.addEventListener("keyup", (event) => {
    if (event.key !== "Shift" || !stroke) return;
    stroke = null;
    input.release?.(event);
  });
}

/**
 * Moves the cursor a side at a time, so that a fast stroke leaves no gap.
 * @param {GridCanvas} gridCanvas
 * @param {Cell} goal
 * @param {(cell: Cell) => void} visit
 */
function walk(gridCanvas, goal, visit) {
  for (let { x, y } = gridCanvas.cursor; x !== goal.x || y !== goal.y; ) {
    if (Math.abs(goal.x - x) >= Math.abs(goal.y - y)) x += Math.sign(goal.x - x);
    else y += Math.sign(goal.y - y);
    gridCanvas.cursor = { x, y };
    visit(gridCanvas.cursor);
  }
}

/**
 * @param {Cell} a
 * @param {Cell} b
 */
function distance(a, b) {
  return Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));
}
