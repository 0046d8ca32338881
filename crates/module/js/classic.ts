/** The solver for the classic 9x9, with nothing else. */

import packed from "./classic-wasm.js";
import { NinefoldError } from "./error.js";
import type { Rows } from "./puzzle.js";
import type { Solved } from "./results.js";
import { Wasm } from "./wasm.js";

export { type ErrorCode, NinefoldError } from "./error.js";
export type { Solved } from "./results.js";

interface Exports {
  memory: WebAssembly.Memory;
  buffer(): number;
  solve(): 0 | 1 | 2;
}

const CELLS = 81;
const LINE = /^[.1-9]{81}$/;

const wasm = /* @__PURE__ */ new Wasm<Exports>(packed);
const encoder = /* @__PURE__ */ new TextEncoder();
const decoder = /* @__PURE__ */ new TextDecoder();

/**
 * Solves a classic puzzle, and says whether the solution is the only one.
 *
 * It takes 81 cells in reading order: a string with `.` or `0` for a blank and any white space, or
 * an array, flat or of nine rows, with `0` or `null` for a blank.
 */
export async function solve(cells: string | Rows): Promise<Solved<string>> {
  const puzzle = typeof cells === "string" && LINE.test(cells) ? cells : asLine(cells);
  return wasm.run((exports): Solved<string> => {
    encoder.encodeInto(puzzle, line(exports));
    const count = exports.solve();
    if (count === 0) return { puzzle, solution: null, verdict: "none" };
    return { puzzle, solution: decoder.decode(line(exports)), verdict: count === 1 ? "unique" : "multiple" };
  });
}

/** A view is made for each use, since one ends when the memory grows. */
function line({ memory, buffer }: Exports): Uint8Array {
  return new Uint8Array(memory.buffer, buffer(), CELLS);
}

function asLine(input: unknown): string {
  const cells = typeof input === "string" ? [...input.replace(/\s/g, "")] : flat(input);
  if (cells.length !== CELLS) throw unreadable(`${cells.length} ${cells.length === 1 ? "cell" : "cells"}, 81 needed`);
  return cells.map(symbol).join("");
}

function flat(input: unknown): unknown[] {
  if (!Array.isArray(input)) throw unreadable("A puzzle must be a string or an array");
  const rows: unknown[] = Array.from(input);
  if (!rows.some(Array.isArray)) return rows;
  return rows.flatMap((row, index) => {
    if (!Array.isArray(row) || row.length !== 9) throw unreadable(`Row ${index + 1} is not an array of 9 cells`);
    return Array.from(row);
  });
}

function symbol(cell: unknown, index: number): string {
  const text = typeof cell === "string" || typeof cell === "number" ? String(cell) : cell == null ? "" : typeof cell;
  if (/^[1-9]$/.test(text)) return text;
  if (/^[.0]?$/.test(text)) return ".";
  throw unreadable(`"${text.slice(0, 20)}" at row ${Math.floor(index / 9) + 1}, column ${(index % 9) + 1} is not a digit or a blank`);
}

function unreadable(message: string): NinefoldError {
  return new NinefoldError("unreadable", message);
}
