// Shrinking a picture to what the reader can use. It runs in the worker or, failing that, the page.

/** As in crates/vision: a longer side adds nothing to a reading. */
export const USEFUL_SIDE = 1600;

/**
 * @param {CanvasImageSource} image
 * @param {number} width
 * @param {number} height
 * @param {OffscreenCanvas} canvas or a canvas of the page, which works the same
 */
export function shrink(image, width, height, canvas) {
  const scale = Math.min(1, USEFUL_SIDE / Math.max(width, height));
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  // Kept off the GPU, from which the pixels would only have to be fetched back.
  const context = canvas.getContext("2d", { willReadFrequently: true, alpha: false });
  if (!context) throw new Error("no canvas");
  // A clear ground is paper.
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  // Plain interpolation skips pixels, and so thin lines, once it shrinks by more than half.
  context.imageSmoothingQuality = scale < 0.5 ? "medium" : "low";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const pixels = context.getImageData(0, 0, canvas.width, canvas.height);
  // Safari frees a canvas late.
  canvas.width = canvas.height = 0;
  return pixels;
}
