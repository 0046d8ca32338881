/** The calls' options. They have the names of the command's flags. */

import type { Rule } from "./puzzle.js";
import type { Level } from "./results.js";

export interface ReadOptions {
  /** Take a puzzle as it is written, even if its title names a rule that the text lacks. */
  ignoreTitles?: boolean;
}

export interface SolveOptions extends ReadOptions {
  /** Give up on a puzzle that is not classic if its verdict takes about so many seconds. 10 unless set. */
  patience?: number;
}

export interface CountOptions extends SolveOptions {
  /** Stop at this many solutions. Without it, a count stops early only if they seem too many. */
  limit?: number;
}

export interface RateOptions extends SolveOptions {
  /** Go on past 9.5+ with nested chains, which can take seconds. */
  deep?: boolean;
}

export interface TeachOptions extends SolveOptions {
  /** Do without these techniques, such as `"x-wing"`. `"uniqueness"` stands for all that rest on it. */
  without?: string | readonly string[];
}

export type Kind = Rule | "jigsaw" | "killer";

/** What to generate. Give at most one of `level`, `rating` and `technique`; with none, the puzzle is unrated. */
export interface Order {
  /** Kinds other than the classic 9x9 go up to `"hard"` at most. */
  level?: Level;
  /** For a classic puzzle, a rating such as `4.2`, or a range such as `"3.0-4.4"`. */
  rating?: number | string;
  /** For a classic puzzle, the hardest technique that it needs, such as `"x-wing"`. */
  technique?: string;
  /** The cells in a row, 4 to 16. A prime size needs the kind `"jigsaw"`. */
  size?: number;
  /** A kind, or several to combine. */
  kind?: Kind | readonly Kind[];
  /** Make boxes that are not square tall, in place of wide. */
  tall?: boolean;
  /** `"rotational"` unless set. */
  symmetry?: "rotational" | "mirror" | "diagonal" | "none";
  /** In a classic puzzle, leave no clue that could be spared. */
  minimal?: boolean;
  /** Where the clues go: every cell in reading order, `x` for a clue and `.` for a blank. */
  pattern?: string;
  /** A whole number that decides which puzzle comes. A random one unless set. */
  seed?: number;
}

/** An order that gives a classic puzzle. */
export type ClassicOrder = Order & { size?: 9; kind?: undefined };

/** An order that gives a rated one. */
export type RatedOrder = Order & ({ level: Level } | { rating: number | string } | { technique: string });
