/** @import { BuildFacts } from "../../types.js" */
/** @import { Marks, Pointer } from "../marks.js" */
/** @import { World } from "../world.js" */
import { Color, LinearSRGBColorSpace, WebGLRenderer } from "three";
import { h } from "../../dom.js";
import { colour, theme } from "../../theme.js";
import { iconButton } from "../../ui/controls.js";
import { ARROWS, SLOP, ZOOMS } from "../../ui/gestures.js";
import { Surface } from "../../ui/surface.js";
import { words } from "../../words.js";
import { finished, hasGraphicsCard } from "./graphics.js";
import { Lens } from "./lens.js";
import { Model } from "./model.js";
import { paintOverlay } from "./overlay.js";
import { pick } from "./picking.js";

/** How far the build sinks into the backdrop behind a chain or a repair, and how far those take on their colour. */
const RECEDING = 0.62;
const STANDING_OUT = 0.6;
/** A picture that takes longer than this is followed by as long a rest, while the build runs. */
const SLOW_MILLIS = 100;
const MOST_BLOCKS_SMOOTHED = 5000;

/** The build in 3D. It draws only when something has changed. */
export class SolidView {
  #model = new Model();
  /** The blocks of a chain, or a repair's ghosts, which are drawn through whatever is before them. */
  #spotlit = new Model();
  #opacity = 1;
  /** Whether the view has changed since it was drawn, and whether the blocks have. */
  #stale = true;
  #outdated = false;
  #restUntil = 0;
  #waking = 0;

  /**
   * @param {World} world
   * @param {BuildFacts} facts
   * @param {Marks} marks
   * @param {Pointer} pointer
   * @param {AbortSignal} life
   * @throws {Error} if the browser has no WebGL
   */
  constructor(world, facts, marks, pointer, life) {
    this.world = world;
    this.marks = marks;
    this.renderer = new WebGLRenderer({ antialias: facts.blocks <= MOST_BLOCKS_SMOOTHED || hasGraphicsCard() });
    this.renderer.autoClear = false;
    this.renderer.outputColorSpace = LinearSRGBColorSpace;
    this.renderer.debug.checkShaderErrors = false;
    this.overlay = new Surface(
      (pen) => this.#paint(pen),
      life,
      () => this.#resize(),
    );
    const { canvas } = this.overlay;
    Object.assign(canvas, { tabIndex: 0, role: "application", ariaLabel: words.solidKeys, className: "plane" });
    this.lens = new Lens(canvas, facts, () => this.#redraw());
    const corner = h(
      "div",
      { class: "corner" },
      iconButton("fit", words.fit, () => this.lens.fit()),
    );
    this.element = h("div", { class: "view solid" }, this.renderer.domElement, canvas, corner);
    this.#listen(pointer, life);
    this.fade(1);
  }

  /** @param {number[] | null} changed null for the whole world */
  update(changed) {
    if (changed) this.#model.update(this.world, changed);
    else this.#model.load(this.world);
    if (changed?.length === 0) return;
    this.#spotlight();
    this.#outdated = true;
    this.#catchUp();
  }

  /** @param {number} opacity */
  fade(opacity) {
    this.#opacity = opacity;
    this.#model.fade(opacity);
    this.#spotlit.fade(1);
    this.#redraw();
  }

  /**
   * @param {Pointer} pointer
   * @param {AbortSignal} life
   */
  #listen(pointer, life) {
    const { canvas } = this.overlay;
    let pressed = { x: 0, y: 0 };
    canvas.addEventListener("pointerdown", (event) => {
      pressed = { x: event.clientX, y: event.clientY };
    });
    canvas.addEventListener("click", (event) => {
      if (Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) <= SLOP)
        pointer.click(this.#under(event), event);
    });
    canvas.addEventListener("pointermove", (event) => pointer.point(event.buttons ? null : this.#under(event)));
    canvas.addEventListener("pointerleave", () => pointer.point(null));
    canvas.addEventListener("keydown", (event) => {
      const [arrow, zoom] = [ARROWS[event.key], ZOOMS[event.key]];
      if (arrow) this.lens.orbit(...arrow);
      if (zoom) this.lens.zoom(zoom);
      if (arrow || zoom) event.preventDefault();
    });
    this.marks.addEventListener("change", () => this.overlay.repaint());
    this.marks.addEventListener("spotlight", () => {
      this.#spotlight();
      this.#redraw();
    });
    theme.addEventListener("change", () => this.#redraw(), { signal: life });
    life.addEventListener("abort", () => {
      this.lens.controls.dispose();
      this.renderer.dispose();
      this.renderer.forceContextLoss();
    });
  }

  /** @param {MouseEvent} event */
  #under({ offsetX, offsetY }) {
    const ray = this.lens.rayThrough(offsetX / this.overlay.width, offsetY / this.overlay.height);
    // Pistons can push blocks out of the box that the build was saved in.
    return pick(this.world, ray, this.lens.bounds.clone().expandByScalar(13), this.#opacity < 0.5);
  }

  #spotlight() {
    this.#spotlit.clear();
    for (const [index, { at, look }] of this.marks.spotlit().entries()) {
      this.#spotlit.put(index, at, look ?? this.world.lookAt(at));
    }
  }

  /** Draws changed blocks when the last picture is done, so that a slow machine still has time for the user. */
  #catchUp() {
    clearTimeout(this.#waking);
    const wait = this.#restUntil - performance.now();
    if (wait <= 0) this.#redraw();
    else if (wait < Infinity) this.#waking = setTimeout(() => this.#redraw(), wait);
  }

  #resize() {
    const { width, height } = this.overlay;
    this.renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 2));
    this.lens.reshape(width / height);
    this.#redraw();
  }

  #redraw() {
    this.#stale = true;
    this.overlay.repaint();
  }

  /** @param {CanvasRenderingContext2D} pen */
  #paint(pen) {
    if (this.#stale && this.world.count > 0) this.#render();
    paintOverlay(pen, this.overlay, this.lens.camera, this.marks);
  }

  #render() {
    const began = performance.now();
    this.#stale = this.#outdated = false;
    this.#model.wash(colour("stage"), this.marks.spotlit().length > 0 ? RECEDING : 0);
    this.#spotlit.wash(colour(this.marks.ghosts.length > 0 ? "good" : "focus"), STANDING_OUT);
    this.renderer.setClearColor(new Color().setStyle(colour("stage"), LinearSRGBColorSpace));
    this.renderer.clear();
    this.renderer.render(this.#model.scene, this.lens.camera);
    this.renderer.clearDepth();
    this.renderer.render(this.#spotlit.scene, this.lens.camera);
    this.#restUntil = Infinity;
    finished(this.renderer).then(() => {
      const took = performance.now() - began;
      this.#restUntil = performance.now() + (took > SLOW_MILLIS ? took : 0);
      this.element.dataset.drawn = String(this.world.count);
      if (this.#outdated) this.#catchUp();
    });
  }
}
