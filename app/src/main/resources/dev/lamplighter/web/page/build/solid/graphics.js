/** @import { WebGLRenderer } from "three" */

const POLL_MILLIS = 4;

/** Without one, the browser draws on the processor, where smooth edges cost several times the rest. */
export function hasGraphicsCard() {
  const gl = document.createElement("canvas").getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  const about = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = about ? String(gl?.getParameter(about.UNMASKED_RENDERER_WEBGL)) : "";
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return gl !== null && !/swiftshader|llvmpipe|basic render/i.test(name);
}

/**
 * Waits until all that has been asked of a renderer is drawn, without holding up the page.
 * @param {WebGLRenderer} renderer
 */
export async function finished(renderer) {
  const gl = /** @type {WebGL2RenderingContext} */ (renderer.getContext());
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) {
    await new Promise((resume) => setTimeout(resume, POLL_MILLIS));
  }
  gl.deleteSync(fence);
}
