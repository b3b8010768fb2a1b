// The canvas: its size, its pixels, and whether it is on show.

import { canvas, room, themeColour } from "./elements.js";
import { program } from "./program.js";

const longestSide = 8192;
/** One for all frames, since garbage of this size piles up faster than it is collected. */
let frameBytes = new Uint8ClampedArray();

/** WebGL that is emulated is far slower than our own software. */
export function hasGpu() {
  const context = document.createElement("canvas").getContext("webgl", { failIfMajorPerformanceCaveat: true });
  const about = context?.getExtension("WEBGL_debug_renderer_info");
  const name = about ? String(context?.getParameter(about.UNMASKED_RENDERER_WEBGL)) : "";
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null && !/SwiftShader|llvmpipe|softpipe/.test(name);
}

/**
 * @param {Uint8Array} pixels
 * @param {number} x
 * @param {number} y
 * @param {number} width
 */
export function putPixels(pixels, x, y, width) {
  // ImageData refuses memory that threads share.
  if (frameBytes.length < pixels.length) frameBytes = new Uint8ClampedArray(pixels.length);
  const own = frameBytes.subarray(0, pixels.length);
  own.set(pixels);
  canvas.getContext("2d", { alpha: false })?.putImageData(new ImageData(own, width), x, y);
}

/** One pixel of the canvas to one of the screen. */
function fit() {
  const box = room.getBoundingClientRect();
  const ratio = Math.min(devicePixelRatio, longestSide / Math.max(box.width, box.height));
  const width = Math.max(1, Math.round(box.width * ratio));
  const height = Math.max(1, Math.round(box.height * ratio));
  canvas.style.width = `${String(width / ratio)}px`;
  canvas.style.height = `${String(height / ratio)}px`;
  program.fit(width, height, ratio, Boolean(document.fullscreenElement));
}

function followRatio() {
  fit();
  matchMedia(`(resolution: ${String(devicePixelRatio)}dppx)`).addEventListener("change", followRatio, { once: true });
}

/** @param {boolean} wanted */
export function setFullScreen(wanted) {
  (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(fit);
}

let staysAwake = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** A browser takes the lock away from a page that is hidden, and may refuse it; the screen then dims as usual. */
function renewWakeLock() {
  void wakeLock?.then((lock) => lock?.release());
  const possible = staysAwake && !document.hidden && "wakeLock" in navigator;
  wakeLock = possible ? navigator.wakeLock.request().catch(() => undefined) : undefined;
}

/** @param {boolean} awake */
export function keepAwake(awake) {
  staysAwake = awake;
  renewWakeLock();
}

/** @param {string} colour */
export function setSurround(colour) {
  document.documentElement.style.background = themeColour.content = colour;
}

export function followScreen() {
  document.addEventListener("visibilitychange", renewWakeLock);
  followRatio();
  new ResizeObserver(fit).observe(room);
  document.addEventListener("fullscreenchange", fit);
  document.addEventListener("visibilitychange", () => {
    program.setVisible(!document.hidden);
  });
  // In turn: asks for WebGL back, keeps the right button for the games, and stops Safari from zooming.
  for (const type of ["webglcontextlost", "contextmenu", "gesturestart"]) {
    canvas.addEventListener(type, (event) => {
      event.preventDefault();
    });
  }
  for (const type of ["webglcontextrestored", "contextrestored"]) {
    canvas.addEventListener(type, () => {
      program.reopenCanvas();
    });
  }
}
