/** The steps of `hint` and `explain`. */

import type { Candidate, Cell, Puzzle } from "./puzzle.js";

export interface Step {
  puzzle: Puzzle;
  /** Its number, from 1. */
  step: number;
  /** For programs: `"hidden-single"`. */
  technique: string;
  /** For people: `"Hidden single"`. */
  title: string;
  /** Sudoku Explainer's score, in the steps behind a classic puzzle's rating. */
  rating: number | null;
  placement: Candidate | null;
  /** The digits that it rules out, each as `r2c1-5`. */
  eliminations: `${Cell}-${string}`[];
  /** The reason. */
  sentence: string;
  /** For a chain, a sentence for each supposition and each link. */
  chain: string[];
}

/** A candidate is supposed true (`on`), supposed false (`off`), or just part of the pattern. */
export type State = "on" | "off" | "plain";

/** Some cells, and the digits that they hold between them, as `"137"`. */
export interface DigitsInCells {
  cells: Cell[];
  digits: string;
}

/** `on` means that the digit is in one of the cells, and `off` that it is in none. */
export interface ChainNode {
  cells: Cell[];
  digit: string;
  state: State;
}

export interface ChainLink {
  from: ChainNode;
  to: ChainNode;
  strong: boolean;
  /** An index into the step's `branches`. */
  branch: number;
  /** An index into the step's `sets`, for a strong link within several cells. */
  set: number | null;
  /** Other false candidates that the link needs. */
  also: Candidate[];
  sentence: string;
}

/** A step, and what it takes to draw it. What does not apply is empty or `null`. */
export interface StepWithEvidence extends Step {
  family: "single" | "basic" | "pattern" | "chain" | "set" | "branching" | "trial";
  /** The cells of the pattern. */
  cells: Cell[];
  /** Its rows, columns, boxes and other units. A fish has its bases, then its covers. */
  units: { name: string; cells: Cell[] }[];
  cages: Cell[][];
  marks: { candidate: Candidate; state: State }[];
  fins: Candidate[];
  /** Two or four lists. The first two are opposites, and so are the next two. */
  colours: Candidate[][];
  sets: DigitsInCells[];
  /** What would give a second solution. */
  deadly: DigitsInCells | null;
  /** Each branch's supposition, as a sentence. */
  branches: string[];
  links: ChainLink[];
  /** Where a supposition ends in a contradiction. */
  clash: Cell[];
  /** A chain in Eureka notation. */
  eureka: string | null;
}
