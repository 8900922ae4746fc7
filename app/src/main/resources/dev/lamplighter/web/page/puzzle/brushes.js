/** @import { Grid, PuzzleKind } from "../types.js" */
/** @import { Cell } from "../ui/plane.js" */
/** @import { Draft } from "./draft.js" */
import { h } from "../dom.js";
import { Choice } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { Surface } from "../ui/surface.js";
import { words } from "../words.js";
import { end, part, pipe } from "./glyphs.js";
import { ARMS, EMPTY, isEnd, painted, SIDES, SYMBOLS, sideTowards, symbolAt } from "./grid.js";

/** Besides the symbols: the tool that asks why, and the one that lays pipe along a stroke. */
export const ASK = "ask";
const LAY = "lay";

/**
 * @param {PuzzleKind} kind
 * @param {AbortSignal} life
 */
export function palette(kind, life) {
  const named = kind === "redstone";
  const brushes = SYMBOLS[kind].map((symbol) => ({
    value: symbol,
    face: named ? [swatch(kind, symbol, life), h("span", {}, words.symbol(symbol))] : [swatch(kind, symbol, life)],
    title: named ? `${words.symbol(symbol)} (${symbol})` : words.symbol(symbol),
  }));
  const options = [
    { value: ASK, face: [icon("why"), words.why] },
    ...(named ? [] : [{ value: LAY, face: [icon("pen")], title: words.layPipe }]),
    ...brushes,
    { value: EMPTY, face: [icon("eraser")], title: words.erase },
  ];
  return new Choice(words.tools, options, () => {}, "choice palette");
}

/**
 * Begins a stroke, which is undone as one.
 * @param {Draft} draft
 * @param {string} tool
 * @param {Cell} start
 * @returns {(cell: Cell) => void} paints the next cell
 */
export function beginStroke(draft, tool, start) {
  const before = draft.now.grid;
  let begun = false;
  const put = (/** @type {Cell} */ cell, /** @type {string} */ symbol) => {
    const { grid } = draft.now;
    const next = grid && painted(grid, cell, symbol);
    if (!next || next.cells === grid.cells) return;
    draft.paint(next, begun);
    begun = true;
  };
  if (tool === LAY && before) return layer(before, start, put);
  put(start, tool);
  return (cell) => put(cell, tool);
}

/**
 * Picks the tiles that follow a stroke's shape.
 * @param {Grid} before
 * @param {Cell} start
 * @param {(cell: Cell, symbol: string) => void} put
 */
function layer(before, start, put) {
  let under = before;
  let last = start;
  let entry = Object.keys(SIDES).find((side) => {
    const { x, y, opposite } = SIDES[side];
    return ARMS[symbolAt(before, { x: start.x + x, y: start.y + y })]?.includes(opposite);
  });
  return (/** @type {Cell} */ cell) => {
    const exit = sideTowards(last, cell);
    const back = SIDES[exit].opposite;
    const left = tileJoining(entry && entry !== exit ? entry : back, exit, symbolAt(under, last));
    under = painted(under, last, left);
    put(last, left);
    if (symbolAt(under, cell) === EMPTY) put(cell, tileJoining(back, exit, EMPTY));
    [last, entry] = [cell, back];
  };
}

/**
 * @param {string} entry
 * @param {string} exit
 * @param {string} old a straight tile that is crossed becomes a crossing
 */
function tileJoining(entry, exit, old) {
  const tile = [..."|-1234"].find((symbol) => ARMS[symbol]?.includes(entry) && ARMS[symbol].includes(exit)) ?? old;
  return "|-".includes(tile) && "|-+".includes(old) && old !== tile ? "+" : tile;
}

/**
 * @param {PuzzleKind} kind
 * @param {string} symbol
 * @param {AbortSignal} life
 */
function swatch(kind, symbol, life) {
  const surface = new Surface((pen) => {
    pen.scale(surface.width, surface.width);
    if (kind === "redstone") part(pen, symbol, 1, false);
    else if (isEnd(symbol)) end(pen, symbol, true);
    else for (const arms of symbol === "+" ? ["ud", "rl"] : [ARMS[symbol] ?? ""]) pipe(pen, arms, true);
  }, life);
  return surface.canvas;
}
