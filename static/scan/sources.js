// Getting a file or a frame of the camera to the reader, by the best way that the browser has.

import { readHeader } from "./header.js";
import { MOST_PIXELS, USEFUL_SIDE, shrink } from "./pixels.js";
import { prepare, read } from "./reader.js";

/** @typedef {import("./types").Scan | import("./types").Problem} Outcome */

/** Safari has had this only since 16.4. */
const workerCanDraw = "OffscreenCanvas" in window;

/**
 * @param {Blob} file
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
export async function scanFile(file, signal) {
  prepare();
  // Not after the header is read, which waits for the dialog to be drawn. The worker reads it too.
  const begun = workerCanDraw ? readUnless(signal, file) : undefined;
  const { format, width = 0, height = 0 } = await readHeader(file);
  if (width * height > MOST_PIXELS) return "too-large";
  const failure = format === "heic" ? "heic" : format || file.size === 0 ? "damaged" : "unknown-format";
  // Only an <img> tells the size of another format before decoding it, or draws an SVG at all.
  const source = begun && width > 0 ? file : await throughImage(file).catch(() => failure);
  // Or the worker, which is still refusing the file, would be ended and started again.
  if (source !== file) await begun;
  if (typeof source === "string") return /** @type {Outcome} */ (source);
  const reply = await (begun && source === file ? begun : readUnless(signal, source));
  return reply === "undecoded" ? failure : reply;
}

/**
 * Nothing if the camera has no frame to give just now.
 * @param {HTMLVideoElement} video
 * @param {AbortSignal} signal
 */
export async function scanFrame(video, signal) {
  if (video.readyState < video.HAVE_CURRENT_DATA || video.videoWidth === 0) return undefined;
  const grab = async () =>
    workerCanDraw ? createImageBitmap(video) : inPage(video, video.videoWidth, video.videoHeight);
  const frame = await grab().catch(() => undefined);
  const reply = frame && (await readUnless(signal, frame));
  return reply === "undecoded" ? undefined : reply;
}

/**
 * A picture that is no longer wanted must not take the worker from one that is.
 * @param {AbortSignal} signal
 * @param {import("./types").Source} source
 */
async function readUnless(signal, source) {
  if (!signal.aborted) return read(source);
  if (source instanceof ImageBitmap) source.close();
  return "undecoded";
}

/** @param {Blob} file */
async function throughImage(file) {
  const image = new Image();
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: URL.createObjectURL(file) }));
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width * height > MOST_PIXELS) return "too-large";
    await image.decode();
    // A drawing is as sharp at any size, and may claim a tiny one, or none.
    const scale = file.type === "image/svg+xml" ? USEFUL_SIDE : 1;
    return inPage(image, (width || 1) * scale, (height || 1) * scale);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/**
 * @param {CanvasImageSource} image
 * @param {number} width
 * @param {number} height
 */
function inPage(image, width, height) {
  const canvas = /** @type {OffscreenCanvas} */ (/** @type {unknown} */ (document.createElement("canvas")));
  return shrink(image, width, height, canvas);
}
