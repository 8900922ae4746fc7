// What a shape can hold. A shape is a list of boxes [x0, y0, z0, x1, y1, z1] in blocks, sampled here by the pixel.
const PIXELS = Array.from({ length: 256 }, (_, n) => [n % 16, n >> 4]);
const within = (low, high) => (pixel) => pixel.every((n) => n >= low && n < high);
const CENTRE = PIXELS.filter(within(7, 9));
const RIM = PIXELS.filter((pixel) => !within(2, 14)(pixel));
const SKIN = 1e-6;

const FACES = {
  d: (a, b) => [a, SKIN, b],
  u: (a, b) => [a, 1 - SKIN, b],
  n: (a, b) => [a, b, SKIN],
  s: (a, b) => [a, b, 1 - SKIN],
  w: (a, b) => [SKIN, a, b],
  e: (a, b) => [1 - SKIN, a, b],
};

function covers(boxes, face, pixels) {
  return pixels.every(([a, b]) => {
    const point = face((a + 0.5) / 16, (b + 0.5) / 16);
    return boxes.some((box) => point.every((n, axis) => n >= box[axis] && n <= box[axis + 3]));
  });
}

/** The letters of shapes.tsv for these boxes. */
export function supportOf(boxes) {
  const whole = Object.keys(FACES).filter((letter) => covers(boxes, FACES[letter], PIXELS));
  const parts = { c: [FACES.u, CENTRE], b: [FACES.d, CENTRE], r: [FACES.u, RIM] };
  return [...whole, ...Object.keys(parts).filter((letter) => covers(boxes, ...parts[letter]))].join('');
}

export function isFullCube(boxes) {
  return boxes.length === 1 && boxes[0].join() === '0,0,0,1,1,1';
}
