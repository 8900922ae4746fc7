// What the server sends.

export type Vector = [number, number, number];

export interface Finding {
  severity: "error" | "warning";
  at: number[];
  message: string;
}

export interface ChainLink {
  at: number[];
  strength: number;
  message: string;
}

export interface Explanation {
  at: number[];
  summary: string;
  chain: ChainLink[];
}

export interface Edit {
  at: number[];
  message: string;
}

export interface Progress {
  doing: string;
  done: number;
  total: number;
}

export interface Example {
  id: string;
  files: string[];
}

export type PuzzleKind = "redstone" | "pipes";

export interface Grid {
  kind: PuzzleKind;
  width: number;
  height: number;
  /** Row by row: a map's own tiles, or `.`, `B`, `D` and `L` for a circuit. */
  cells: string;
}

export interface Verdict extends Grid {
  ok: boolean;
  answer: string | null;
  summary: string;
  findings: Finding[];
  /** Of a circuit, by cell. A second is -1 where the signal never comes. */
  strengths?: number[];
  seconds?: number[];
  /** Of a map: the cells that the gas passes, in order. */
  route?: number[];
}

export interface PuzzleRepair {
  summary: string;
  edits: Edit[];
  /** Why there is no repair, if there is none. */
  findings: Finding[];
  /** The repaired puzzle, if there is one. */
  repaired: Verdict | null;
}

/** A block state at one signal level, with all that it takes to draw it. */
export interface Look {
  name: string;
  kind: string;
  properties: Record<string, string>;
  level: number;
  cube: boolean;
  usable: boolean;
  support: string | null;
  /** The side on which a diode or an observer gives its output, or to which a piston or a hopper points. */
  points: string | null;
  /** Of water or lava, alone or round the block: its height in sixteenths, and the way that it pushes. */
  depth?: number;
  current?: Vector;
}

/** An entity, or with the type `held`, what a container holds. */
export interface Sprite {
  type: string;
  /** The lowest corner of its box. */
  min: Vector;
  width: number;
  height: number;
  /** The first item that it is or holds, or a falling block's name; empty if there is none. */
  item: string;
  count: number;
}

export interface PortState {
  name: string;
  role: "levers" | "driven" | "trigger" | "output";
  width: number;
  screen: boolean;
  /** Whether it counts items. */
  counts: boolean;
  /** Empty for a screen. */
  value: string;
  /** Of a screen or a display, row by row: a hex digit for each level, and a space where there is no pixel. */
  pixels: string[] | null;
  /** Of a sum: the number that it makes with its carry. */
  total: { carry: string; value: string } | null;
  /** Each change within the waveform's window: the tick, and the value from then on. */
  wave: [number, string][];
}

export interface Frame {
  serial: number;
  /** Whether this is the whole world, and not the changes since the frame before. */
  whole: boolean;
  /** The looks that no earlier frame had. */
  looks: Look[];
  /** Base64 of little-endian ints: x, y, z and look for each block. */
  blocks: string;
  /** Null if they are as in the frame before. */
  sprites: Sprite[] | null;
  itemsCanMove: boolean;
  tick: number;
  /** The first tick that can still be returned to. */
  earliest: number;
  /** What the fastest speed runs on. */
  engine: "compiling" | "compiled" | "mixed" | "reference";
  idle: boolean;
  arrived: boolean;
  stopped: string | null;
  ports: PortState[];
}

export interface BuildFacts {
  id: string;
  name: string;
  /** The id of the latest edit, or empty for the build as it was opened. */
  revision: string;
  /** The names that it can be downloaded under. */
  files: string[];
  min: Vector;
  size: Vector;
  /** What to add to a position to show it as the player counts. */
  corner: Vector;
  blocks: number;
  title: string;
  author: string;
  signs: { at: Vector; lines: string[] }[];
}

export interface Outline {
  ports: { name: string; positions: Vector[] }[];
  tests: { name: string; playable: boolean }[];
  /** Whether the spec holds blocks of its own that are not those of the open build. */
  otherBlocks: boolean;
}

export interface TestOutcome {
  name: string;
  verdict: "passed" | "failed" | "undecided";
  details: string[];
  line?: number;
  at?: Vector | null;
}

export interface BuildRepair {
  summary: string;
  notes: string[];
  edits: (Edit & { look: Look })[];
  /** The edits in words, with one that is made in many slices said once. */
  instructions: Edit[];
  /** Where the fault may be, or after a repair, what still looks wrong. */
  suspects: Edit[];
  commands: string[];
  /** The edit that makes the repair. */
  repaired: Step | null;
}

/** One edit. Browsers keep these, so every later release must read them. */
export interface Step {
  id: string;
  /** The server's patches, in base64. */
  redo: string;
  undo: string;
  /** Whether it adds or removes a lever, a lamp or the like. */
  movesPorts: boolean;
  /** The spec before and after, if that changed with the blocks. */
  spec?: string[];
}

export interface Edited {
  /** The revision that the build was at before. */
  from: string;
  facts: BuildFacts;
  /** Null if the saved build is as it was. */
  step: Step | null;
  /** Whether the build was first saved as it runs. */
  savedRun?: boolean;
  spec?: string;
}

export interface Ghosts {
  looks: Look[];
  /** x, y, z and the look. */
  ghosts: number[][];
}

/** Copied blocks. Its ghosts count from its lowest corner, and are left out if there are very many. */
export interface CopiedBlocks extends Ghosts {
  clip: string;
  count: number;
  size: number[];
}

export interface PaletteItem {
  /** As `/setblock` takes it. */
  block: string;
  name: string;
  look: Look;
  turns: boolean;
  /** Whether it keeps the direction that it was picked or typed with. */
  aimed?: boolean;
}

export interface BlockSettings {
  item: PaletteItem;
  settings: { property: string; values: string[]; value: string }[];
}

export interface Fault {
  problem: string;
  /** From 1, or 0 where there is none to name. */
  line: number;
  column: number;
}

/** A build written as text, which cannot be read. */
export interface UnreadableBuild {
  kind: "unreadable";
  name: string;
  text: string;
  fault: Fault;
  /** The text again, if it is a spec that holds its build. */
  spec: string | null;
}

export type Opened =
  | { kind: "puzzle"; text: string }
  | { kind: "spec"; text: string; build: string | null }
  | { kind: "world"; id: string }
  | { kind: "build"; name: string; build: BuildFacts; spec: string | null }
  | UnreadableBuild;

/** One of the page's screens. */
export interface Screen {
  element: HTMLElement;
  title: string;
  close?(): void;
  /** Takes over what was chosen and typed on the same screen in the other language. */
  takeOverFrom?(old: Screen): void;
  /** Offers it a spec that came without a build, with the name of the file that it is for. */
  takeSpec?(text: string, build: string | null): void;
  /** Offers it a dropped file. Resolves to false if that is no program, and so is to be opened. */
  takeProgram?(file: File): Promise<boolean>;
}
