/** Turns what a caller gives as a puzzle into bytes for the engine's reader. Nothing is dropped in silence. */

import { type ErrorCode, NinefoldError } from "./error.js";

export interface Split {
  text: Uint8Array;
  /** Whether the caller wrote the text, so that its line numbers mean something to them. */
  hasLines: boolean;
  /** `placed`, `notes` and `struck`, which the reader does not take. */
  progress: Fields;
}

type Fields = Record<string, unknown>;

/** More than the reader takes, so it still says "too large". Wasm never gives memory back. */
const MOST_BYTES = 11 << 20;

/** What may stand beside `puzzle`: the keys of the results, so that they can go in again. */
const RESULT_KEYS = new Set(
  `verdict solution seed count exact estimate givens message repairs clashes contradiction solutions certain add
  slip cells level hardest er ep ed lower_bound doubtful`.split(/\s+/),
);

export function split(input: unknown): Split {
  const type = typeName(input);
  switch (type) {
    case "String":
    case "URL": {
      const text = String(input).slice(0, MOST_BYTES);
      const saved = savedPosition(text);
      return saved ? split(saved) : { text: new TextEncoder().encode(text), hasLines: true, progress: {} };
    }
    case "Uint8Array":
      // A copy, since the caller may change theirs while the wasm starts.
      return { text: new Uint8Array((input as Uint8Array).subarray(0, MOST_BYTES)), hasLines: true, progress: {} };
    case "ArrayBuffer":
      return split(new Uint8Array(input as ArrayBuffer));
    case "Array": {
      const items = input as unknown[];
      if (!items.some(hasProgress)) return asData(items, {});
      if (items.length === 1) return split(items[0]);
      throw new NinefoldError("several-puzzles", `This is a list of ${items.length} positions: pass them one by one`);
    }
    case "Object":
      return splitObject(input as Fields);
    default:
      throw unreadable(`A puzzle must be a string, an array, an object or a file's bytes, not ${type}`);
  }
}

function splitObject(fields: Fields): Split {
  // An entry that `read` could not read.
  if (typeof fields.error === "string") {
    throw new NinefoldError("unreadable", fields.error, { line: typeof fields.line === "number" ? fields.line : null });
  }
  const { placed, notes, struck, puzzle, ...others } = fields;
  const given = Object.entries({ placed: asLine(placed), notes, struck }).filter(([, value]) => value != null);
  const progress = Object.fromEntries(given);
  if (!("puzzle" in fields)) return hasProgress(fields) ? asData(others, progress) : asData(fields, {});

  const stray = Object.keys(others).find((key) => !RESULT_KEYS.has(key));
  if (stray !== undefined) {
    throw unreadable(`A position has no key "${stray}": rules go inside "puzzle", and a player's work in "placed", "notes" or "struck"`);
  }
  // Refuses a position that holds itself.
  if (typeName(puzzle) === "Object") json(puzzle, "unreadable");
  const inner = split(puzzle);
  return { ...inner, progress: { ...inner.progress, ...progress } };
}

/** Notes that are a string are a remark on the puzzle, as other programs write one. */
function hasProgress(value: unknown): boolean {
  if (typeName(value) !== "Object") return false;
  const { placed, notes, struck } = value as Fields;
  return placed != null || struck != null || (typeof notes === "object" && notes !== null);
}

/** A position, or a list with one, that has been through `JSON.stringify`. */
function savedPosition(text: string): object | undefined {
  if (!/^\s*[[{]/.test(text) || !/"(placed|notes|struck)"/.test(text)) return undefined;
  try {
    const value: object = JSON.parse(text);
    const isOurs = (item: unknown) => hasProgress(item) && ["puzzle", "givens"].some((key) => key in (item as Fields));
    return [value].flat().some(isOurs) ? value : undefined;
  } catch {
    // The reader says what is wrong with it.
    return undefined;
  }
}

/** An array of cells as a character each. Any other value goes on as it is, to be checked. */
function asLine(placed: unknown): unknown {
  if (!Array.isArray(placed)) return placed;
  const symbol = (cell: unknown) => {
    if (cell == null || cell === "") return ".";
    if (typeof cell === "number") return ".123456789ABCDEFG"[cell] ?? "?";
    return typeof cell === "string" && cell.length === 1 ? cell : "?";
  };
  return Array.from(placed).flatMap((item) => (Array.isArray(item) ? Array.from(item, symbol) : symbol(item))).join("");
}

function asData(puzzle: object, progress: Fields): Split {
  return { text: new TextEncoder().encode(json(puzzle, "unreadable").slice(0, MOST_BYTES)), hasLines: false, progress };
}

/** `JSON.stringify`, but for what that would change: it makes `{}` of a `Map`, and `null` of `NaN`. */
export function json(data: unknown, code: ErrorCode): string {
  const plain = (_: string, value: unknown) => {
    const type = typeName(value);
    if (type === "Number" && !Number.isFinite(value)) throw new TypeError(`${value} is not allowed`);
    if (!/^(Object|Array|String|Number|Boolean|Null|Undefined)$/.test(type)) throw new TypeError(`a ${type} is not allowed`);
    return value;
  };
  try {
    return JSON.stringify(data, plain);
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : cause;
    throw new NinefoldError(code, `The ${code === "bad-option" ? "options" : "puzzle"} must be plain data: ${reason}`, { cause });
  }
}

/** By the value's tag, since `instanceof` does not know one from another frame. */
function typeName(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

function unreadable(message: string): NinefoldError {
  return new NinefoldError("unreadable", message);
}
