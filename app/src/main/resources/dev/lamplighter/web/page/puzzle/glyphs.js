// The parts and tiles, each drawn in the unit square at the pen's origin.
import { colour } from "../theme.js";
import { label } from "../ui/surface.js";
import { SIDES } from "./grid.js";

/** @typedef {CanvasRenderingContext2D} Pen */

/**
 * @param {Pen} pen
 * @param {string} symbol
 * @param {number} strength
 * @param {boolean} numbered whether there is room for the strength
 */
export function part(pen, symbol, strength, numbered) {
  if (symbol === "B") {
    square(pen, 0.12, colour("signal"));
    pen.fillStyle = colour("on-signal");
    pen.fill(new Path2D("M.56 .22L.32 .55H.48L.44 .78L.68 .45H.52Z"));
  } else if (symbol === "L") {
    lamp(pen, strength > 0);
  } else {
    disc(pen, strength > 0 && numbered ? 0.3 : 0.17, colour(strength > 0 ? "signal" : "idle"));
    if (strength > 0 && numbered) label(pen, `${strength}`, 0.5, 0.5, 0.31, colour("on-signal"));
  }
}

/**
 * @param {Pen} pen
 * @param {string} side
 * @param {boolean} live
 */
export function wire(pen, side, live) {
  const { x, y } = SIDES[side];
  stroke(pen, new Path2D(`M.5 .5l${x} ${y}`), 0.15, colour(live ? "signal" : "idle"));
}

/**
 * @param {Pen} pen
 * @param {string} arms two sides, or one for the stub of an end
 * @param {boolean} wet
 */
export function pipe(pen, arms, wet) {
  const reaching = (/** @type {number} */ reach) => {
    const [from, to = ".5 .5"] = [...arms].map(
      (side) => `${0.5 + SIDES[side].x * reach} ${0.5 + SIDES[side].y * reach}`,
    );
    return new Path2D(`M${from}Q.5 .5 ${to}`);
  };
  // Both reach a little into the next cell, and the bore further than the wall, so that no seam shows.
  stroke(pen, reaching(0.505), 0.36, colour(wet ? "gas-wall" : "idle"));
  stroke(pen, reaching(0.525), 0.23, colour(wet ? "gas" : "board"));
}

/**
 * @param {Pen} pen
 * @param {string} symbol M or Z
 * @param {boolean} wet
 */
export function end(pen, symbol, wet) {
  const ink = colour(wet ? "gas-wall" : "muted");
  if (symbol === "M") square(pen, 0.12, ink);
  else disc(pen, 0.4, ink);
  label(pen, symbol, 0.5, 0.5, 0.46, colour("board"));
}

/**
 * A lit lamp has rays as well as colour.
 * @param {Pen} pen
 * @param {boolean} lit
 */
function lamp(pen, lit) {
  if (lit) {
    const glow = pen.createRadialGradient(0.5, 0.5, 0.3, 0.5, 0.5, 0.68);
    glow.addColorStop(0, "#ffc24bb0");
    glow.addColorStop(1, "#ffc24b00");
    pen.fillStyle = glow;
    pen.fillRect(-0.5, -0.5, 2, 2);
  }
  square(pen, 0.12, colour(lit ? "lamp" : "unlit"));
  const ink = lit ? "#6b4300" : "#a9a49a";
  const bulb = new Path2D();
  bulb.arc(0.5, 0.5, lit ? 0.1 : 0.15, 0, 2 * Math.PI);
  for (let ray = 0; lit && ray < 8; ray++) {
    const [x, y] = [Math.cos((ray * Math.PI) / 4), Math.sin((ray * Math.PI) / 4)];
    bulb.moveTo(0.5 + 0.19 * x, 0.5 + 0.19 * y);
    bulb.lineTo(0.5 + 0.28 * x, 0.5 + 0.28 * y);
  }
  stroke(pen, bulb, 0.055, ink);
}

/**
 * @param {Pen} pen
 * @param {number} inset
 * @param {string} ink
 */
function square(pen, inset, ink) {
  pen.fillStyle = ink;
  pen.beginPath();
  pen.roundRect(inset, inset, 1 - 2 * inset, 1 - 2 * inset, 0.16);
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {number} radius
 * @param {string} ink
 */
function disc(pen, radius, ink) {
  pen.fillStyle = ink;
  pen.beginPath();
  pen.arc(0.5, 0.5, radius, 0, 2 * Math.PI);
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {Path2D} path
 * @param {number} width
 * @param {string} ink
 */
function stroke(pen, path, width, ink) {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.stroke(path);
}
