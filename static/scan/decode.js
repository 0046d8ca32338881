// From a file or a frame to pixels, in the worker.

import { readHeader } from "./header.js";
import { MOST_PIXELS, shrink } from "./pixels.js";

/** Low enough that a 12-megapixel photo, at three eighths, needs no more shrinking. */
const ENOUGH_SIDE = 1400;

/**
 * @param {import("./types").Source} source
 * @returns {Promise<ImageData>}
 */
export async function decode(source) {
  if (source instanceof ImageData) return source;
  const image = source instanceof Blob ? await decodeFile(source) : source;
  try {
    const [width, height] =
      "displayWidth" in image ? [image.displayWidth, image.displayHeight] : [image.width, image.height];
    return shrink(image, width, height, new OffscreenCanvas(1, 1));
  } finally {
    image.close();
  }
}

/** @param {Blob} file */
async function decodeFile(file) {
  const { format, width = 0, height = 0 } = await readHeader(file);
  if (width * height === 0 || width * height > MOST_PIXELS) throw new Error("no size, or too large");
  const smaller = format === "jpeg" ? await decodeSmaller(file, width, height).catch(() => undefined) : undefined;
  return smaller ?? createImageBitmap(file);
}

/**
 * A JPEG can be decoded straight to some eighths of its size, which spares time and most of the memory.
 * @param {Blob} file
 * @param {number} width
 * @param {number} height
 */
async function decodeSmaller(file, width, height) {
  const eighths = Math.ceil((8 * ENOUGH_SIDE) / Math.max(width, height));
  if (eighths >= 8 || !("ImageDecoder" in self)) return undefined;
  const decoder = new ImageDecoder({
    type: "image/jpeg",
    data: await file.arrayBuffer(),
    desiredWidth: Math.ceil((width * eighths) / 8),
    desiredHeight: Math.ceil((height * eighths) / 8),
  });
  try {
    return (await decoder.decode()).image;
  } finally {
    decoder.close();
  }
}
