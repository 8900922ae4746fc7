/** @import { GridInput } from "../../ui/gestures.js" */
/** @import { Cell, GridCanvas } from "../../ui/grid-canvas.js" */
/** @import { Drag, Spot } from "../edit/tool.js" */
/** @import { Pointer } from "../marks.js" */
import { SLOP } from "../../ui/gestures.js";

/**
 * Passes what is done on the slice to the tool in hand, or else to the screen.
 * @param {GridCanvas} gridCanvas
 * @param {(cell: Cell) => Spot} spotAt
 * @param {Pointer} pointer
 * @returns {GridInput}
 */
export function sliceInput(gridCanvas, spotAt, pointer) {
  const { toolbox } = pointer;
  /** @type {Drag | null | undefined} */
  let drag = null;
  let pressed = { x: 0, y: 0 };
  gridCanvas.canvas.addEventListener("pointerdown", (event) => (pressed = { x: event.clientX, y: event.clientY }));
  gridCanvas.canvas.addEventListener("pointerup", (event) => {
    const still = Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) <= SLOP;
    if (event.button === 1 && still && toolbox.open && gridCanvas.hovered) toolbox.pick(spotAt(gridCanvas.hovered).at);
  });
  return {
    point(cell) {
      const spot = cell && spotAt(cell);
      pointer.point(spot?.at ?? null);
      if (!drag) toolbox.point(spot);
    },
    click: (cell, event) =>
      toolbox.tool ? toolbox.tool.click(spotAt(cell), event) : pointer.click(spotAt(cell).at, event),
    stroke(cell, erasing, event) {
      const spot = spotAt(cell);
      if (erasing) drag = toolbox.erases ? toolbox.brush.drag(spot, true) : null;
      else drag = toolbox.tool?.press(spot, event);
      return drag ? (next) => drag?.move(spotAt(next)) : null;
    },
    release(event) {
      const ended = drag;
      drag = null;
      ended?.end(event);
    },
  };
}
