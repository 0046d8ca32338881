/** A place in a picture, in pixels from its top left corner. */
export interface Point {
  x: number;
  y: number;
}

/** What one grid holds. crates/scanner makes these. */
export interface Reading {
  /** The clues, as 81 digits. */
  givens: string;
  /** The query of a link to the clues and the player's own digits. */
  link: string;
  /** The cells to check, as in `12-47`. */
  doubtful: string;
  unique: boolean;
  /** The kind of puzzle that it looks like, if not a classic one. */
  variant?: string;
  corners: Point[];
  /** The grid alone, flat and upright: a square of RGBA pixels. */
  straight: Uint8ClampedArray<ArrayBuffer>;
}

export type Refusal = "no-grid" | "cut-off" | "other-size" | "too-few-digits";

/** The readings, the likeliest to be meant first, or why there are none. */
export interface Findings {
  readings: Reading[];
  refusal?: Refusal;
  /** The cells along a side, for `other-size`. */
  size?: number;
}

/** The findings, and the pixels in which they were made. */
export interface Scan extends Findings {
  picture: ImageData;
}

/** Why a picture was not looked at. */
export type Problem = "too-large" | "damaged" | "heic" | "unknown-format" | "worker-lost";

/** A file, a frame of the camera, or pixels that need no shrinking. */
export type Source = Blob | ImageBitmap | ImageData;

export interface Request {
  source: Source;
  /** Those that the person has pointed out, or none. */
  corners: Point[];
}

/** A scan, with its picture taken apart: an `ImageData` would be copied, where its bytes are handed over. */
export type Reply = (Findings & { width: number; rgba: Uint8ClampedArray<ArrayBuffer> }) | "undecoded";

/** The module that wasm-bindgen writes for crates/scanner. */
export interface Wasm {
  default(): Promise<unknown>;
  read(width: number, rgba: Uint8Array, corners: Float32Array): Findings;
}
