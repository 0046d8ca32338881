// What the scanner says.

/** @typedef {import("./types").Findings} Findings */

export const AIM = "Point the camera at the whole grid.";
export const READING = "Reading the picture…";
export const CHOOSE = "Choose a photo or a screenshot of a puzzle. It stays on this device.";
export const DRAG = "Drag the four rings to the corners of the grid.";
export const ONE_GRID = "The outlined grid was read.";
const BY_HAND = "Enter it under New > Other kinds.";

/** @type {Record<import("./types").Problem, string>} */
export const PROBLEMS = {
  "too-large": "That picture has more than 100 megapixels, the most that Ninefold reads. Use a smaller copy.",
  damaged: "That picture is damaged, and cannot be opened.",
  heic: "This browser cannot open HEIC pictures. Use a JPEG copy, or a screenshot of it.",
  "unknown-format": "This browser cannot open that file as a picture. Use a JPEG, a PNG or a WebP.",
  "worker-lost": "The picture reader could not run. Check your connection and try again.",
};

/** @param {string} error the name of the browser's */
export function noCamera(error) {
  /** @type {Record<string, string>} */
  const reasons = {
    NotAllowedError: "This page is not allowed to use the camera.",
    NotFoundError: "This page can find no camera.",
  };
  return `${reasons[error] ?? "The camera could not be used."} Choose a photo or a screenshot instead.`;
}

/** @param {number} count */
export const severalGrids = (count) => `This picture has ${count} grids. Tap the one that you want.`;

/** @param {string} name */
export const variant = (name) => `This looks like a ${name} Sudoku, which Scan cannot read. ${BY_HAND}`;

const otherSize = (size = 0) =>
  size >= 4 && size <= 16 ? `Scan reads only 9 by 9. ${BY_HAND}` : "Ninefold solves sizes from 4 by 4 to 16 by 16.";

/** @param {Findings} findings */
export function refusal({ refusal, size }) {
  switch (refusal) {
    case "cut-off":
      return "Part of the grid is outside the picture. All four corners must show.";
    case "other-size":
      return `This grid is ${size} by ${size}. ${otherSize(size)}`;
    case "too-few-digits":
      return "This grid has too few digits to be a Sudoku that Ninefold can solve.";
    default:
      return "No Sudoku grid was found.";
  }
}

/**
 * What to do about the frame in the viewfinder.
 * @param {Findings} findings
 */
export function advice(findings) {
  const [reading] = findings.readings;
  if (!reading) return findings.refusal === "no-grid" ? AIM : refusal(findings);
  if (reading.variant) return variant(reading.variant);
  if (!reading.givens.includes("0")) return "That grid is solved already. Point the camera at the puzzle.";
  return reading.unique ? "Hold still…" : "Move closer and hold still, or take the picture as it is.";
}
