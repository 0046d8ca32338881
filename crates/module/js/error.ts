import type { Cell } from "./puzzle.js";

/** Why a call has no answer. */
export type ErrorCode =
  /** The input holds no puzzle that can be read. */
  | "unreadable"
  /** The input is a list, and the call takes one puzzle. */
  | "several-puzzles"
  /** An option is unknown, or has a value that it cannot take. */
  | "bad-option"
  /** There are no steps, since the puzzle has no solution. */
  | "no-solution"
  /** There are no steps, since the puzzle has several solutions. */
  | "several-solutions"
  /** The player has placed a wrong digit, or struck the right one. */
  | "mistake"
  /** No puzzle can be what `generate` was asked for. */
  | "impossible-order"
  /** A search reached its limit. */
  | "gave-up"
  /** This browser or runtime cannot run the solver. */
  | "unsupported"
  /** The solver ran out of memory, or has a fault. The next call starts afresh. */
  | "crashed";

/** What every call rejects with. The `message` is a sentence that a person can be shown. */
export class NinefoldError extends Error {
  override name = "NinefoldError" as const;
  /** The kind of cause, for a program. */
  readonly code: ErrorCode;
  /** The line of the text that is at fault, from 1, if one is. */
  readonly line: number | null;
  /** For a `mistake`, the cells that have one. */
  readonly cells: Cell[];

  constructor(code: ErrorCode, message: string, details: { line?: number | null; cells?: Cell[]; cause?: unknown } = {}) {
    super(message, details);
    this.code = code;
    this.line = details.line ?? null;
    this.cells = details.cells ?? [];
  }
}
