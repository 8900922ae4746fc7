// Words that both views write over a build, in pixels.
import { colour } from "../theme.js";

const SIGN = { board: "#ecd9b4", ink: "#3a2c14", line: 13, widest: 110 };

/**
 * A port's name, on a pin.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {{x: number, y: number}} anchor
 * @param {number} [drop] how far below the anchor it is, or above if negative
 */
export function paintTag(pen, text, { x, y }, drop = 34) {
  Object.assign(pen, { font: "600 12px system-ui, sans-serif", textAlign: "center", textBaseline: "middle" });
  const half = Math.max(10, pen.measureText(text).width / 2 + 7);
  pen.fillStyle = colour("ink");
  pen.fillRect(x - 0.5, y + drop / 4, 1, (3 * drop) / 4);
  pen.beginPath();
  pen.roundRect(x - half, y + drop - 10, 2 * half, 20, 10);
  pen.fill();
  pen.fillStyle = colour("surface");
  pen.fillText(text, x, y + drop);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string[]} lines
 * @param {{x: number, y: number}} centre
 */
export function paintSign(pen, lines, { x, y }) {
  Object.assign(pen, { font: "500 11px system-ui, sans-serif", textAlign: "center", textBaseline: "middle" });
  const width = Math.min(SIGN.widest, Math.max(...lines.map((line) => pen.measureText(line).width)));
  const top = y - (SIGN.line * lines.length) / 2;
  pen.fillStyle = SIGN.board;
  pen.beginPath();
  pen.roundRect(x - width / 2 - 4, top - 2, width + 8, SIGN.line * lines.length + 4, 3);
  pen.fill();
  pen.fillStyle = SIGN.ink;
  for (const [row, line] of lines.entries()) pen.fillText(line, x, top + SIGN.line * (row + 0.5), width);
}
