// The canvas: its pixels, and what happens when the browser takes its graphics away.

import { canvas } from "./elements.js";
import { note, recall } from "./notes.js";
import { showStopped } from "./splash.js";

/** A second loss within this many milliseconds is left to the player, or the page might reload for ever. */
const TOO_SOON = 20_000;

let longest = 0;

/** Tells whether there is WebGL 2. */
export function startGraphics() {
  // The engine is later given this same context, and would ask for it like this.
  const gl = canvas.getContext("webgl2", { antialias: false });
  if (!gl) return false;
  longest = Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE));
  // Nobody sees the frames before the first whole picture, and a slow machine has better to do.
  gl.enable(gl.RASTERIZER_DISCARD);
  return true;
}

export function startDrawing() {
  canvas.getContext("webgl2")?.disable(WebGL2RenderingContext.RASTERIZER_DISCARD);
}

export function longestTexture() {
  return longest;
}

const trueRatio = Object.getOwnPropertyDescriptor(window, "devicePixelRatio")?.get;
const firstRatio = devicePixelRatio;

/** The screen's own, unless the canvas would then be larger than a texture can be. */
export function pixelRatio() {
  const most = longest ? (longest - 2) / Math.max(innerWidth, innerHeight) : Infinity;
  return Math.min(trueRatio?.call(window) ?? firstRatio, most);
}

// The engine reads both of these, and has no setting for either.
Object.defineProperty(window, "devicePixelRatio", { get: pixelRatio });
const exactSize = Object.getOwnPropertyDescriptor(
  ResizeObserverEntry.prototype,
  "devicePixelContentBoxSize",
)?.get;
if (exactSize) {
  Object.defineProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize", {
    /** @this {ResizeObserverEntry} */
    get() {
      const inlineSize = Math.round(this.contentRect.width * pixelRatio());
      const blockSize = Math.round(this.contentRect.height * pixelRatio());
      // It knows nothing of our limit, nor of a density that developers' tools emulate.
      const exact = exactSize.call(this);
      return Math.abs(exact[0].inlineSize - inlineSize) <= 1 ? exact : [{ inlineSize, blockSize }];
    },
  });
}

let isPlaying = false;
let isLost = false;

/** @param {boolean} is */
export function notePlaying(is) {
  isPlaying = is;
}

/** Every roll is stored, so the surest way back is to load the page again and go on with the game. */
function recover() {
  if (document.hidden) return document.addEventListener("visibilitychange", recover, { once: true });
  const isAgain = Date.now() - Number(recall("sessionStorage", "lost")) < TOO_SOON;
  note("sessionStorage", "lost", String(Date.now()));
  note("sessionStorage", "resume", isPlaying ? "yes" : "");
  if (isAgain || !recall("sessionStorage", "lost")) showStopped();
  else location.reload();
}

canvas.addEventListener("webglcontextlost", () => {
  isLost = true;
  recover();
});

/** @param {string} details */
export function stop(details) {
  console.error(details);
  if (!isLost) showStopped();
}
