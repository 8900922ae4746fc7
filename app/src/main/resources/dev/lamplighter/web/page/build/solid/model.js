/** @import { Look } from "../../types.js" */
/** @import { Shape } from "../shapes.js" */
/** @import { World } from "../world.js" */
/** @import { Sight } from "./geometry.js" */
import { LinearSRGBColorSpace, Scene } from "three";
import { glowOf } from "../paints.js";
import { shapeOf } from "../shapes.js";
import { DIRECTIONS, NOWHERE } from "../world.js";
import { Batch } from "./batch.js";
import { blockMaterial, styleOf } from "./material.js";

const STEPS = Object.values(DIRECTIONS);
const ALL_HIDDEN = 0b111111;
const GLASS = 0.35;

/** Blocks as meshes. A change to one block rewrites one slot of one batch. */
export class Model {
  scene = new Scene();
  materials = { part: blockMaterial(), solid: blockMaterial(), glass: blockMaterial() };
  /** By shape, then by the faces that are hidden. @type {Map<string, Batch[]>} */
  #batches = new Map();
  /** What all the blocks of a look share. @type {Map<Look, {shape: Shape, style: number, variants: Batch[]}>} */
  #kits = new Map();
  /** By block. @type {(Batch | null)[]} */
  #batchOf = [];
  /** @type {number[]} */
  #slotOf = [];
  /** @type {(Shape | null)[]} */
  #shapeOf = [];

  /**
   * Shows a whole world afresh.
   * @param {World} world
   */
  load(world) {
    this.clear();
    for (let block = 0; block < world.count; block++) this.#refresh(world, block);
  }

  /**
   * @param {World} world
   * @param {number[]} changed
   */
  update(world, changed) {
    for (const block of changed) {
      const before = this.#shapeOf[block];
      this.#refresh(world, block);
      if (!before?.block && !this.#shapeOf[block]?.block) continue;
      const [x, y, z] = world.positionOf(block);
      for (const [dx, dy, dz] of STEPS) this.#refresh(world, world.numberAt(x + dx, y + dy, z + dz));
    }
  }

  /**
   * @param {number} block
   * @param {number[]} position
   * @param {Look | null} look
   * @param {number} [hidden]
   */
  put(block, position, look, hidden = 0) {
    const kit = look && this.#kitFor(look);
    const batch = kit && hidden !== ALL_HIDDEN ? this.#batchFor(kit, hidden) : null;
    const old = this.#batchOf[block];
    if (old !== batch) {
      if (old) this.#slotOf[old.remove(this.#slotOf[block])] = this.#slotOf[block];
      this.#slotOf[block] = batch?.add(block) ?? 0;
      this.#batchOf[block] = batch;
    }
    this.#shapeOf[block] = kit?.shape ?? null;
    if (kit) batch?.write(this.#slotOf[block], position, kit.style);
  }

  /** @param {Sight} sight */
  prepare(sight) {
    for (const batch of [...this.#batches.values()].flat()) batch.prepare(sight);
  }

  /** @param {number} opacity of the solid blocks, from 0 to 1 */
  fade(opacity) {
    for (const [material, value] of /** @type {const} */ ([
      [this.materials.solid, opacity],
      [this.materials.glass, opacity * GLASS],
    ])) {
      material.uniforms.opacity.value = value;
      material.transparent = value < 1;
      material.depthWrite = value > 0.9;
      material.visible = value > 0;
    }
  }

  /**
   * @param {string} colour as CSS has it
   * @param {number} amount
   */
  wash(colour, amount) {
    for (const { uniforms } of Object.values(this.materials)) {
      uniforms.washColour.value.setStyle(colour, LinearSRGBColorSpace);
      uniforms.wash.value = amount;
    }
  }

  clear() {
    for (const batch of [...this.#batches.values()].flat()) batch.dispose();
    this.scene.clear();
    this.#batches.clear();
    this.#kits.clear();
    [this.#batchOf, this.#slotOf, this.#shapeOf] = [[], [], []];
  }

  /**
   * @param {World} world
   * @param {number} block
   */
  #refresh(world, block) {
    if (block === NOWHERE) return;
    const look = world.lookOf(block);
    const position = world.positionOf(block);
    this.put(block, position, look, look ? hiddenFaces(world, position, shapeOf(look)) : 0);
  }

  /** @param {Look} look */
  #kitFor(look) {
    let kit = this.#kits.get(look);
    if (!kit) {
      const shape = shapeOf(look);
      kit = { shape, style: styleOf(shape.tint, glowOf(look.level)), variants: this.#batches.get(shape.key) ?? [] };
      this.#batches.set(shape.key, kit.variants);
      this.#kits.set(look, kit);
    }
    return kit;
  }

  /**
   * @param {{shape: Shape, variants: Batch[]}} kit
   * @param {number} hidden
   */
  #batchFor({ shape, variants }, hidden) {
    if (!variants[hidden]) {
      variants[hidden] = new Batch(shape.boxes, hidden, this.materials[shape.layer]);
      this.scene.add(variants[hidden].mesh);
    }
    return variants[hidden];
  }
}

/**
 * @param {World} world
 * @param {number[]} position
 * @param {Shape} shape
 */
function hiddenFaces(world, position, shape) {
  let hidden = 0;
  for (let side = 0; shape.block && side < STEPS.length; side++) {
    const step = STEPS[side];
    const look = world.lookOf(world.numberAt(position[0] + step[0], position[1] + step[1], position[2] + step[2]));
    const beside = look && shapeOf(look);
    if (beside?.block && (beside.layer === "solid" || shape.layer === "glass")) hidden |= 1 << side;
  }
  return hidden;
}
