/** @import { ShaderMaterial } from "three" */
/** @import { Box } from "../shapes.js" */
import { DataTexture, FloatType, InstancedBufferGeometry, Mesh, RGBAFormat } from "three";
import { facesOf, rowOf } from "./geometry.js";
import { ROW } from "./material.js";

/** A block's x, y, z and style: one texel. */
const FLOATS = 4;

/**
 * All the blocks of one shape, drawn in one call. An instance is a row of blocks and not a single one, as a browser
 * with no graphics card pays for each instance as it would for a call.
 */
export class Batch {
  /** The block in each slot. @type {number[]} */
  #blocks = [];
  #texels = new Float32Array(0);
  #texture = new DataTexture();
  #capacity = 0;
  #faces;

  /**
   * @param {Box[]} boxes
   * @param {number} hidden a bit for each of the DIRECTIONS whose faces are left out
   * @param {ShaderMaterial} material
   */
  constructor(boxes, hidden, material) {
    this.#faces = facesOf(boxes, hidden);
    this.mesh = new Mesh(new InstancedBufferGeometry(), material);
    this.mesh.frustumCulled = false;
    this.mesh.onBeforeRender = () => {
      material.uniforms.blocks.value = this.#texture;
      material.uniforms.count.value = this.#blocks.length;
      material.uniformsNeedUpdate = true;
    };
  }

  /**
   * @param {number} block
   * @returns {number} its slot
   */
  add(block) {
    if (this.#blocks.push(block) > this.#capacity) this.#grow();
    this.#resize();
    return this.#blocks.length - 1;
  }

  /**
   * Frees a slot by moving the last block into it.
   * @param {number} slot
   * @returns {number} the block that was moved
   */
  remove(slot) {
    const last = this.#blocks.length - 1;
    const block = this.#blocks[last];
    this.write(slot, this.#texels.subarray(last * FLOATS, (last + 1) * FLOATS));
    this.#blocks[slot] = block;
    this.#blocks.pop();
    this.#resize();
    return block;
  }

  /**
   * @param {number} slot
   * @param {ArrayLike<number>} texel
   */
  write(slot, texel) {
    this.#texels.set(texel, slot * FLOATS);
    this.#texture.needsUpdate = true;
  }

  dispose() {
    this.mesh.geometry.dispose();
    this.#texture.dispose();
  }

  #grow() {
    if (this.#capacity < ROW) {
      this.#capacity = this.#capacity === 0 ? ROW / 16 : ROW;
      this.mesh.geometry.dispose();
      this.mesh.geometry = rowOf(this.#faces, this.#capacity);
    } else {
      this.#capacity *= 2;
    }
    const texels = new Float32Array(Math.max(ROW, this.#capacity) * FLOATS);
    texels.set(this.#texels);
    this.#texels = texels;
    this.#texture.dispose();
    this.#texture = new DataTexture(texels, ROW, texels.length / FLOATS / ROW, RGBAFormat, FloatType);
  }

  #resize() {
    const count = this.#blocks.length;
    this.mesh.geometry.instanceCount = Math.ceil(count / ROW);
    this.mesh.geometry.setDrawRange(0, 6 * this.#faces.length * Math.min(count, ROW));
  }
}
