/** @import { BuildFacts } from "../../types.js" */
import { Box3, PerspectiveCamera, Raycaster, Vector2, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

const FIELD_DEGREES = 32;
/** How far the camera stands from a spot that it is taken to, in blocks. */
const CLOSE = 26;
const FLIGHT_MILLIS = 350;
const TURN = Math.PI / 12;

/** The camera, and the ways to move it. */
export class Lens {
  camera = new PerspectiveCamera(FIELD_DEGREES, 1, 0.5, 1000);
  /** Until the user moves it, it keeps the whole build in sight as the view changes size. */
  #fitted = true;
  #flight = 0;

  /**
   * @param {HTMLElement} element
   * @param {BuildFacts} facts
   * @param {() => void} onMove
   */
  constructor(element, { min, size }, onMove) {
    this.bounds = new Box3(new Vector3(...min), new Vector3(...min).add(new Vector3(...size)));
    this.camera.far = 40 * Math.hypot(...size) + 100;
    this.controls = new OrbitControls(this.camera, element);
    this.controls.zoomToCursor = true;
    this.controls.maxDistance = this.camera.far / 2;
    this.controls.addEventListener("change", onMove);
    this.controls.addEventListener("start", () => this.#release());
    this.camera.position.set(0, 0, 1);
  }

  /**
   * Looks at the build's long side, from above, and from the corner that is nearest to some of its blocks.
   * @param {number[][]} positions
   */
  face(positions) {
    const centre = this.bounds.getCenter(new Vector3());
    const lean = positions.reduce((sum, at) => sum.add(new Vector3(...at).addScalar(0.5).sub(centre)), new Vector3());
    const size = this.bounds.getSize(new Vector3());
    const [x, z] = size.x >= size.z ? [0.45, 1] : [1, 0.45];
    const height = size.y < Math.min(size.x, size.z) / 2 ? 1.1 : 0.6;
    this.camera.position.set(lean.x > 0 ? x : -x, height, lean.z < 0 ? -z : z).add(this.controls.target);
    this.fit();
  }

  /** @param {number} aspect */
  reshape(aspect) {
    this.camera.aspect = aspect;
    this.camera.updateProjectionMatrix();
    if (this.#fitted) this.fit();
  }

  fit() {
    this.#release();
    this.#fitted = true;
    this.#place(this.bounds.getCenter(new Vector3()), this.#distanceFor(this.bounds));
  }

  /**
   * Flies to some blocks.
   * @param {number[][]} positions
   */
  visit(positions) {
    this.#release();
    const spot = new Box3().setFromPoints(positions.map((at) => new Vector3(...at).addScalar(0.5))).expandByScalar(2);
    const [from, to] = [this.controls.target.clone(), spot.getCenter(new Vector3())];
    const far = this.controls.getDistance();
    const near = Math.max(Math.min(far, CLOSE), this.#distanceFor(spot));
    const began = performance.now();
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const fly = () => {
      const eased = still ? 1 : 1 - (1 - Math.min(1, (performance.now() - began) / FLIGHT_MILLIS)) ** 3;
      this.#place(from.clone().lerp(to, eased), far + (near - far) * eased);
      if (eased < 1) this.#flight = requestAnimationFrame(fly);
    };
    fly();
  }

  /**
   * @param {number} right in steps of a key
   * @param {number} down
   */
  orbit(right, down) {
    this.#release();
    const arm = this.camera.position.clone().sub(this.controls.target);
    const polar = Math.min(Math.PI - 0.01, Math.max(0.01, this.controls.getPolarAngle() + down * TURN));
    arm.setFromSphericalCoords(arm.length(), polar, this.controls.getAzimuthalAngle() + right * TURN);
    this.camera.position.copy(arm.add(this.controls.target));
    this.controls.update();
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#release();
    this.#place(this.controls.target.clone(), this.controls.getDistance() / factor);
  }

  /**
   * @param {number} x from 0 at the left to 1 at the right
   * @param {number} y
   */
  rayThrough(x, y) {
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2(2 * x - 1, 1 - 2 * y), this.camera);
    return caster.ray;
  }

  #release() {
    this.#fitted = false;
    cancelAnimationFrame(this.#flight);
  }

  /**
   * @param {Vector3} target
   * @param {number} distance
   */
  #place(target, distance) {
    this.camera.position.sub(this.controls.target).setLength(distance).add(target);
    this.controls.target.copy(target);
    this.controls.update();
  }

  /**
   * The least distance, along the present line of sight, at which every corner of a box is in view.
   * @param {Box3} box
   */
  #distanceFor(box) {
    this.camera.lookAt(this.controls.target);
    const half = box.getSize(new Vector3()).divideScalar(2);
    const slope = 0.9 * Math.tan((FIELD_DEGREES * Math.PI) / 360);
    const distances = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => {
      const corner = half.clone().multiply(new Vector3(bits & 1 || -1, (bits >> 1) & 1 || -1, bits >> 2 || -1));
      const { x, y, z } = corner.applyQuaternion(this.camera.quaternion.clone().invert());
      return z + Math.max(Math.abs(x) / this.camera.aspect, Math.abs(y)) / slope;
    });
    return Math.max(12, ...distances);
  }
}
