/** What the calls return, steps aside. */

import type { Candidate, Cell, Grid, Puzzle } from "./puzzle.js";

export type Solved<Of = Puzzle> =
  /** If there are several solutions, this is one of them. */
  | { puzzle: Of; verdict: "unique" | "multiple"; solution: Grid }
  | { puzzle: Of; verdict: "none"; solution: null };

export interface Estimate {
  solutions: number;
  /** The error at 95% confidence, as a share of `solutions`. */
  error: number;
  probes: number;
}

export interface Counted {
  puzzle: Puzzle;
  count: number;
  /** If false, the count stopped and there may be more. */
  exact: boolean;
  /** Set if a count with no limit stopped because the solutions are too many. */
  estimate: Estimate | null;
}

export interface Estimated {
  puzzle: Puzzle;
  estimate: Estimate;
}

/** A change that leaves exactly one solution. */
export interface Repair {
  /** The mended puzzle. */
  puzzle: Puzzle;
  /** The mistake in copying that it undoes. */
  slip: "wrong-digit" | "moved" | "left-out" | "extra" | "wrong-sum" | "two-sums" | "wrong-cage" | "turned-boxes" | "wrong-rule";
  cells: Cell[];
  message: string;
}

/** Clues that break a rule. It has either `unit`, such as `"row 4"`, or `rule`. */
export interface Clash {
  cells: Cell[];
  unit?: string;
  rule?: "cage" | "sum" | "restricted" | "anti-knight" | "anti-king";
  /** Missing for a wrong sum. */
  digit?: number;
}

export type Checked = {
  puzzle: Puzzle;
  /** How many clues there are. */
  givens: number;
  /** The diagnosis in words. */
  message: string;
  /** The likeliest first. */
  repairs: Repair[];
} & (
  | { verdict: "empty" | "unique" }
  | { verdict: "clash"; clashes: Clash[] }
  | {
      verdict: "none";
      /** The clues that cannot all be right, if some can be singled out. */
      contradiction: Cell[];
    }
  | {
      verdict: "multiple";
      solutions: [Grid, Grid];
      /** The digits that all solutions share. */
      certain: Grid;
      /** Clues that leave only the first of `solutions`. */
      add: Candidate[];
    }
);

export type Level = "easy" | "medium" | "hard" | "expert" | "master" | "extreme";

/** The three scores are Sudoku Explainer's, and `null` for a puzzle that is not classic. */
export interface Rating {
  level: Level;
  /** The hardest technique needed, such as `"x-wing"`. */
  hardest: string;
  /** The score of the hardest step. */
  er: number | null;
  /** The score of the hardest step up to the first placement. */
  ep: number | null;
  /** The score of the first step. */
  ed: number | null;
  /** Whether the true `er` may be higher: the "9.5+" of the hardest puzzles. */
  lower_bound: boolean;
}

export type Rated =
  | ({ puzzle: Puzzle; verdict: "unique" } & Rating)
  | ({ puzzle: Puzzle; verdict: "none" | "multiple" } & Partial<Record<keyof Rating, undefined>>);

/** It has a rating if the order had a level, a rating or a technique. */
export interface Generated<Of = Puzzle> extends Partial<Rating> {
  puzzle: Of;
  solution: Grid;
  verdict: "unique";
  seed: number;
}

/** A classic puzzle's rating has all three scores. */
export type ClassicRating = Rating & Record<"er" | "ep" | "ed", number>;
