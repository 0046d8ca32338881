/**
 * Sudoku of every kind. Each call returns what the `ninefold` command prints with `--json`, or
 * rejects with a {@link NinefoldError}.
 */

import { call } from "./engine.js";
import type * as Options from "./options.js";
import type { Grid, Input, Position, Unreadable } from "./puzzle.js";
import type { Checked, ClassicRating, Counted, Estimated, Generated, Rated, Rating, Solved } from "./results.js";
import type { Step, StepWithEvidence } from "./steps.js";

export { type ErrorCode, NinefoldError } from "./error.js";
export type * from "./options.js";
export type * from "./puzzle.js";
export type * from "./results.js";
export type * from "./steps.js";

/** Solves a puzzle, and says whether the solution is the only one. */
export function solve(puzzle: Input, options?: Options.SolveOptions): Promise<Solved>;
export function solve(...given: unknown[]): Promise<unknown> {
  return call("solve", given);
}

/** Counts a puzzle's solutions, or estimates how many there are. */
export function count(puzzle: Input, options: Options.SolveOptions & { estimate: true }): Promise<Estimated>;
export function count(puzzle: Input, options?: Options.CountOptions & { estimate?: false }): Promise<Counted>;
export function count(puzzle: Input, options: Options.CountOptions & { estimate: boolean }): Promise<Counted | Estimated>;
export function count(...given: unknown[]): Promise<unknown> {
  return call("count", given);
}

/** Says what is wrong with a puzzle's clues, and finds the likely typo. For a player's mistakes, use `hint`. */
export function check(puzzle: Input, options?: Options.SolveOptions): Promise<Checked>;
export function check(...given: unknown[]): Promise<unknown> {
  return call("check", given);
}

/** Gives a puzzle's level, and for a classic one its rating on Sudoku Explainer's scale. */
export function rate(puzzle: Input, options?: Options.RateOptions): Promise<Rated>;
export function rate(...given: unknown[]): Promise<unknown> {
  return call("rate", given);
}

/** The steps from a player's position to the next digit. The last one places it. */
export function hint(position: Input, options: Options.TeachOptions & { digit: true }): Promise<StepWithEvidence[]>;
/** The next step from a player's position, or `null` if it is solved. */
export function hint(position: Input, options?: Options.TeachOptions & { digit?: false }): Promise<StepWithEvidence | null>;
export function hint(position: Input, options: Options.TeachOptions & { digit: boolean }): Promise<StepWithEvidence[] | StepWithEvidence | null>;
export function hint(...given: unknown[]): Promise<unknown> {
  return call("hint", given);
}

/** The steps that a person would take from a player's position, and only those that matter. */
export function explain(position: Input, options: Options.TeachOptions & { short: true }): Promise<StepWithEvidence[]>;
/** The steps from the clues to the solution. For a classic puzzle, those behind its rating. */
export function explain(puzzle: Input, options?: Options.SolveOptions & { short?: boolean }): Promise<Step[]>;
export function explain(...given: unknown[]): Promise<unknown> {
  return call("explain", given);
}

/** Makes a puzzle that has exactly one solution. The same order and seed give the same puzzle. */
export function generate(order: Options.ClassicOrder & Options.RatedOrder): Promise<Generated<Grid> & ClassicRating>;
export function generate(order?: Options.ClassicOrder): Promise<Generated<Grid>>;
export function generate(order: Options.RatedOrder): Promise<Generated & Rating>;
export function generate(order?: Options.Order): Promise<Generated>;
export function generate(order: Options.Order = {}): Promise<Generated> {
  // Anything but an object goes on as it is, to be refused.
  const needsSeed = typeof order === "object" && order !== null && !Array.isArray(order) && order.seed === undefined;
  return call("generate", ["", needsSeed ? { ...order, seed: Math.floor(Math.random() * 2 ** 40) } : order]);
}

/** Every puzzle in a text, file or link, with a player's progress if the form holds some. */
export function read(text: Input, options?: Options.ReadOptions): Promise<(Position | Unreadable)[]>;
export function read(...given: unknown[]): Promise<unknown> {
  return call("read", given);
}
