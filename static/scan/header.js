// What a picture's file says of itself, which is known long before it could be decoded.

/** @typedef {{ format?: "jpeg" | "heic" | "other", width?: number, height?: number }} Header */

/** No real file has this many segments before its size. */
const MOST_SEGMENTS = 500;

/**
 * @param {Blob} file
 * @param {number} start
 */
const bytesAt = async (file, start) => new DataView(await file.slice(start, start + 32).arrayBuffer());

/**
 * The format, if it is a known one, and the size of a JPEG, a PNG, a GIF or a WebP.
 * @param {Blob} file
 * @returns {Promise<Header>}
 */
export async function readHeader(file) {
  try {
    const bytes = await bytesAt(file, 0);
    const text = String.fromCharCode(...new Uint8Array(bytes.buffer));
    if (text.startsWith("\xff\xd8\xff")) return { format: "jpeg", ...(await jpegSize(file)) };
    if (/^ftyp(hei|hev|mif|msf)/.test(text.slice(4))) return { format: "heic" };
    if (text.startsWith("\x89PNG")) {
      return { format: "other", ...(text.startsWith("IHDR", 12) && sized(bytes.getUint32(16), bytes.getUint32(20))) };
    }
    if (text.startsWith("GIF8")) {
      return { format: "other", ...sized(bytes.getUint16(6, true), bytes.getUint16(8, true)) };
    }
    if (text.startsWith("WEBP", 8)) return { format: "other", ...webpSize(bytes, text[15]) };
    return {};
  } catch {
    // It ends too soon, or cannot be opened, so decoding it will fail too.
    return { format: "other" };
  }
}

/**
 * @param {number} width
 * @param {number} height
 */
const sized = (width, height) => ({ width, height });

/**
 * Hops from segment to segment, since the first may hold a thumbnail with a size of its own.
 * @param {Blob} file
 */
async function jpegSize(file) {
  for (let at = 2, hops = 0; hops < MOST_SEGMENTS; hops++) {
    const bytes = await bytesAt(file, at);
    if (bytes.getUint8(0) !== 0xff) break;
    const marker = bytes.getUint8(1);
    const startsFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (startsFrame) return sized(bytes.getUint16(7), bytes.getUint16(5));
    const isPadding = marker === 0xff;
    at += isPadding ? 1 : 2 + bytes.getUint16(2);
  }
  return {};
}

/**
 * @param {DataView} bytes
 * @param {string} kind the letter after `VP8`: extended, lossless, or a space for lossy
 */
function webpSize(bytes, kind) {
  /** @type {(at: number, shift: number, bits: number) => number} */
  const field = (at, shift, bits) => (bytes.getUint32(at, true) >>> shift) & ((1 << bits) - 1);
  if (kind === "X") return sized(field(24, 0, 24) + 1, field(27, 0, 24) + 1);
  if (kind === "L") return sized(field(21, 0, 14) + 1, field(21, 14, 14) + 1);
  return sized(field(26, 0, 14), field(26, 16, 14));
}
