/** The forms in which a puzzle goes in and comes out. */

/** A character for each cell in reading order: `.` for a blank, `1` to `9`, then `A` to `G`. */
export type Grid = string;

/** A cell by its row and column, from 1: `r4c6`. */
export type Cell = `r${number}c${number}`;

/** A digit in a cell: `r4c6=7`. */
export type Candidate = `${Cell}=${string}`;

export type Rule = "diagonal" | "windoku" | "anti-knight" | "anti-king";

/** A puzzle of any kind. Cells are counted in reading order, from 0. */
export interface PuzzleObject {
  /** The cells in a row, 4 to 16. Without it, 9. */
  size?: number;
  /** The rows and columns of a box. */
  box?: [number, number];
  givens: Grid;
  /** For a jigsaw, a character for each cell that names its region. */
  regions?: string;
  rules?: Rule[];
  cages?: { sum: number | null; cells: number[] }[];
  odd?: number[];
  even?: number[];
  /** Cells that may hold only these digits. */
  restricted?: { digits: string; cells: number[] }[];
  /** How the puzzle's own source shows digits above 9. */
  symbols?: "plain" | "numbers" | "hex" | "letters";
}

/** A classic puzzle comes out as its 81 characters, and any other as an object. */
export type Puzzle = Grid | PuzzleObject;

/** A puzzle, and what a player has added to it. */
export interface Position {
  puzzle: Puzzle;
  /** The player's digits. */
  placed?: Grid;
  /** The digits noted in each cell that has any: `{ r1c5: "37" }`. */
  notes?: Partial<Record<Cell, string>>;
  /** The digits that have been ruled out, in the same form. */
  struck?: Partial<Record<Cell, string>>;
}

type Value = number | string | null;

/** Cells in reading order, flat or as rows. A blank is `0`, `null`, `"."` or `""`. */
export type Rows = readonly Value[] | readonly (readonly Value[])[];

/** A text or link in any form that Ninefold reads, the bytes of such a file, or the puzzle as data. */
export type Source = string | Uint8Array | ArrayBuffer | Rows | PuzzleObject;

/** A position as a call takes it. */
export interface GivenPosition extends Omit<Position, "puzzle" | "placed"> {
  puzzle: Source;
  /** The player's digits. It may repeat the clues, so the whole board will do. */
  placed?: Grid | Rows;
}

/** An entry of a list that cannot be read. A call that is given one rejects with its error. */
export interface Unreadable {
  error: string;
  line: number | null;
}

/** What a call takes. What the calls return, steps aside, can go in again. */
export type Input = Source | GivenPosition | Unreadable;
