// Shrinking a picture to what the reader can use. It runs in the worker or, failing that, the page.

/** As in crates/vision. */
export const MOST_PIXELS = 100_000_000;
/** As in crates/vision: a longer side adds nothing to a reading. */
export const USEFUL_SIDE = 1600;
/** A long screenshot stays this wide, or its grid would shrink to nothing. */
const LEAST_SIDE = 500;
/** Some browsers make no longer canvas. */
const LONGEST_SIDE = 16_000;

/**
 * @param {CanvasImageSource} image
 * @param {number} width
 * @param {number} height
 * @param {OffscreenCanvas} canvas or a canvas of the page, which works the same
 */
export function shrink(image, width, height, canvas) {
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  const scale = Math.min(1, Math.max(USEFUL_SIDE / long, LEAST_SIDE / short), LONGEST_SIDE / long);
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  // Kept off the GPU, from which the pixels would only have to be fetched back.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("no canvas");
  // Plain interpolation skips pixels, and so thin lines, once it shrinks by more than half.
  context.imageSmoothingQuality = scale < 0.5 ? "medium" : "low";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const pixels = context.getImageData(0, 0, canvas.width, canvas.height);
  // Safari frees a canvas late.
  canvas.width = canvas.height = 0;
  return pixels;
}
