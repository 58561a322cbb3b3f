// The canvas: its pixels, and what happens when the browser takes its graphics away.

import { canvas } from "./elements.js";
import { note, recall } from "./notes.js";
import { showNoGraphics, showStopped } from "./splash.js";

/** A second loss within this many milliseconds is left to the player, or the page might reload for ever. */
const TOO_SOON = 20_000;

/** What every WebGL 2 can hold. */
const SURE_TEXTURE = 2048;

const getContext = canvas.getContext.bind(canvas);
/** @type {{ gl: WebGL2RenderingContext | null, longest: number } | undefined} */
let graphics;

/** The sooner that this is first asked, the longer it waits for the browser to start its graphics. */
function opened() {
  if (!graphics) {
    const gl = getContext("webgl2", { antialias: false });
    const limits = gl ? [gl.MAX_TEXTURE_SIZE, gl.MAX_RENDERBUFFER_SIZE].map((it) => gl.getParameter(it)) : [];
    graphics = { gl, longest: gl ? Math.min(...limits) : SURE_TEXTURE };
    // Nobody sees the frames before the first whole picture, and a slow machine has better to do.
    gl?.enable(gl.RASTERIZER_DISCARD);
    if (!gl) showNoGraphics();
  }
  return graphics;
}

Object.assign(canvas, { getContext: () => opened().gl });

export function hasGraphics() {
  return opened().gl !== null;
}

export function startDrawing() {
  opened().gl?.disable(WebGL2RenderingContext.RASTERIZER_DISCARD);
}

export function longestTexture() {
  return graphics?.longest ?? SURE_TEXTURE;
}

const trueRatio = Object.getOwnPropertyDescriptor(window, "devicePixelRatio")?.get;
const firstRatio = devicePixelRatio;

/** The screen's own, unless the canvas would then be larger than a texture can be. */
export function pixelRatio() {
  const ratio = trueRatio?.call(window) ?? firstRatio;
  const most = (/** @type {number} */ texture) => (texture - 2) / Math.max(innerWidth, innerHeight);
  return ratio <= most(SURE_TEXTURE) ? ratio : Math.min(ratio, most(opened().longest));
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
  if (!isLost && hasGraphics()) showStopped();
}

/** How many times its usual size the browser is set to show text. */
export function textScale() {
  return parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
}
