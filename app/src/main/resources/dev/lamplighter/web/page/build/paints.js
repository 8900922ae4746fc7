// The colours of blocks: muted for what only holds the circuit, so that the signal stands out.

/** @typedef {[off: number, on: number]} Paint a colour without a signal, and with a full one */

/** @satisfies {Record<string, Paint>} */
export const PAINTS = {
  /** Takes the colour of the block's material. */
  material: [0xffffff, 0xffffff],
  signal: [0x74302c, 0xff4429],
  source: [0xe0402b, 0xe0402b],
  lamp: [0x7d6a52, 0xffd25e],
  repeater: [0xfbfaf6, 0xffd9cc],
  comparator: [0xa5c4ea, 0xd3c9ee],
  stone: [0x85878c, 0x85878c],
  iron: [0x50545c, 0x50545c],
  wood: [0xbf9560, 0xbf9560],
  slime: [0x86bd6d, 0x86bd6d],
};

const STONE = 0xc6c7c6;
/** How far each material is mixed with stone. */
const MUTING = 0.3;

/** The first that matches a block's name gives its colour. @type {[RegExp, number][]} */
const MATERIALS = [
  [/^white_|quartz|snow|calcite|diorite/, 0xe9e8e3],
  [/^light_gray_|^iron_/, 0xc9cacb],
  [/^gray_|deepslate|basalt/, 0x8b8e94],
  [/^black_|obsidian|blackstone|coal|netherite/, 0x5b5e66],
  [/^light_blue_|ice|diamond|^glass/, 0xa9cde0],
  [/^blue_|lapis|water/, 0x8198cc],
  [/^cyan_|prismarine|warped|oxidized/, 0x7fb5b7],
  [/^lime_|slime|emerald/, 0xa8cd88],
  [/^green_|grass|moss|leaves/, 0x8aa878],
  [/^yellow_|gold|honey|glowstone/, 0xe6d188],
  [/^orange_|copper|lava|^terracotta/, 0xe0ac7e],
  [/^red_|nether|crimson|brick(?<!stone_brick)|tnt/, 0xcf918a],
  [/^pink_|cherry/, 0xe6b7c4],
  [/^magenta_|^purple_|purpur|amethyst/, 0xb49acb],
  [/^brown_|dirt|mud|note_block|spruce|dark_oak/, 0xa1866c],
  [/sand|birch|end_stone|target/, 0xe0d7b8],
  [/oak|acacia|jungle|mangrove|bamboo|barrel|chest|lectern|composter|bookshelf/, 0xcbae84],
];

/** @param {string} name */
export function materialOf(name) {
  const own = channels(MATERIALS.find(([pattern]) => pattern.test(name))?.[1] ?? STONE);
  return channels(STONE).map((grey, i) => own[i] + MUTING * (grey - own[i]));
}

/**
 * How far a paint has gone from off to on. The weakest signal is still plainly on.
 * @param {number} level
 */
export function glowOf(level) {
  return level > 0 ? 0.6 + (0.4 * level) / 15 : 0;
}

/**
 * @param {number} colour
 * @returns {number[]} red, green and blue, from 0 to 1
 */
export function channels(colour) {
  return [16, 8, 0].map((shift) => ((colour >> shift) & 255) / 255);
}
