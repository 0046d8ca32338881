// Times the packed module beside two other solvers. scripts/bench-module runs it.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { cpus } from "node:os";
import { basename } from "node:path";
import * as whole from "ninefold-sudoku";
import * as classic from "ninefold-sudoku/classic";

/** A set is thinned evenly to this many, since the slowest solver takes tens of milliseconds a puzzle. */
const MOST_PUZZLES = 200;
const ROUNDS = 5;
/** A round goes through its puzzles again until it has lasted this long, so that the clock can time it. */
const ROUND_MS = 100;

/**
 * @typedef {object} Solver
 * @property {string} name
 * @property {(puzzles: string[]) => () => Promise<() => string[]>} prepare Turns the puzzles into
 *   the solver's own form. Only the function that it returns is timed, and what that returns turns
 *   the solutions back.
 */

// Under the name `require`, tsc would look for the rivals, which only scripts/bench-module installs.
const loadRival = createRequire(import.meta.url);

/** @type {(name: string, solve: (line: string) => Promise<whole.Solved>) => Solver} */
const ours = (name, solve) => ({
  name,
  prepare: (puzzles) => async () => {
    /** @type {whole.Solved[]} */
    const results = [];
    for (const puzzle of puzzles) results.push(await solve(puzzle));
    return () => results.map(({ solution }) => solution ?? "");
  },
});

/**
 * Both rivals count digits from 0.
 * @type {(name: string, blank: number | null, solve: (cells: (number | null)[]) => number[]) => Solver}
 */
const rival = (name, blank, solve) => ({
  name,
  prepare(puzzles) {
    const boards = puzzles.map((puzzle) => [...puzzle].map((cell) => (cell === "." ? blank : Number(cell) - 1)));
    return async () => {
      const solutions = boards.map(solve);
      return () => solutions.map((solution) => solution.map((digit) => digit + 1).join(""));
    };
  },
});

const dancingLinks = new (loadRival("@algorithm.ts/sudoku").SudokuSolver)({ childMatrixWidth: 3 });
const { solvepuzzle } = loadRival("sudoku");

const solvers = [
  ours("`ninefold-sudoku/classic`", classic.solve),
  ours("`ninefold-sudoku`", whole.solve),
  rival("`@algorithm.ts/sudoku`", -1, (cells) => {
    const solution = new Array(81);
    dancingLinks.solve(cells, solution);
    return solution;
  }),
  rival("`sudoku`", null, (cells) => solvepuzzle(cells) ?? []),
];

/** @param {string} file @returns {string[]} */
function puzzlesIn(file) {
  const all = readFileSync(file, "utf8").match(/^[.0-9]{81}/gm) ?? [];
  if (all.length === 0) throw new Error(`${file} has no line that starts with 81 cells`);
  const stride = Math.ceil(all.length / MOST_PUZZLES);
  return all.filter((_, index) => index % stride === 0).map((puzzle) => puzzle.replaceAll("0", "."));
}

/** Whether a grid is full, keeps the clues and breaks no rule. @param {string} grid @param {string} puzzle */
function solves(grid, puzzle) {
  const seen = new Set();
  for (let cell = 0; cell < 81; cell++) {
    const digit = grid[cell] ?? "";
    if (!/[1-9]/.test(digit) || (puzzle[cell] !== "." && puzzle[cell] !== digit)) return false;
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const box = `${Math.floor(row / 3)}${Math.floor(column / 3)}`;
    for (const unit of [`row ${row}`, `column ${column}`, `box ${box}`]) seen.add(`${digit} in ${unit}`);
  }
  return seen.size === 3 * 81;
}

/** Microseconds a puzzle in one round, whose answers are checked. @param {Solver} solver @param {string[]} puzzles */
async function round(solver, puzzles) {
  const run = solver.prepare(puzzles);
  const start = performance.now();
  for (let passes = 1; ; passes++) {
    const solutions = await run();
    const took = performance.now() - start;
    if (took < ROUND_MS) continue;
    const wrong = solutions().findIndex((solution, index) => !solves(solution, puzzles[index] ?? ""));
    if (wrong >= 0) throw new Error(`${solver.name} did not solve ${puzzles[wrong]}`);
    return (1000 * took) / (passes * puzzles.length);
  }
}

/** @param {number[]} values */
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1] ?? NaN;
/** @param {number} value */
const figure = (value) => value.toLocaleString("en", { maximumSignificantDigits: value < 100 ? 2 : 3 });

console.log(`Node ${process.version} on ${cpus()[0]?.model}`);
for (const [name, solve] of /** @type {const} */ ([["classic", classic.solve], ["whole", whole.solve]])) {
  const start = performance.now();
  await solve(".".repeat(81));
  console.log(`First call of the ${name} entry point: ${figure(performance.now() - start)} ms`);
}
console.log("\nMicroseconds a puzzle, and in brackets the ratio to the first column\n");
console.log(`| Set | ${solvers.map(({ name }) => name).join(" | ")} |\n|---|${"--:|".repeat(solvers.length)}`);
for (const file of process.argv.slice(2)) {
  const puzzles = puzzlesIn(file);
  const rows = solvers.map((solver) => ({ solver, times: /** @type {number[]} */ ([]) }));
  // By turns, so that a change in the machine's load meets them all. The median drops the cold round.
  for (let turn = 0; turn < ROUNDS; turn++) {
    for (const { solver, times } of rows) times.push(await round(solver, puzzles));
  }
  const [first = NaN, ...others] = rows.map(({ times }) => median(times));
  const cells = others.map((time) => `${figure(time)} (${figure(time / first)})`);
  console.log(`| ${basename(file, ".txt")} | ${figure(first)} | ${cells.join(" | ")} |`);
}
