// The entry point with only the classic solver.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as whole from "ninefold-sudoku";
import { NinefoldError, solve } from "ninefold-sudoku/classic";
import { CLASH, command, EMPTY, FAMOUS, PUZZLE, RATED, SEVERAL, SOLUTION, TYPO } from "./samples.js";

const cells = [...PUZZLE].map((cell) => Number(cell) || 0);
const rows = Array.from({ length: 9 }, (_, row) => cells.slice(9 * row, 9 * row + 9));

test("calls that overlap each get what the command prints", async () => {
  const puzzles = [...RATED, FAMOUS, TYPO, CLASH, SEVERAL, EMPTY, SOLUTION];
  assert.deepEqual(await Promise.all(puzzles.map(solve)), command("solve", puzzles.join("\n")));
});

test("it takes zeros, white space and arrays", async () => {
  const forms = [
    cells.join(""),
    `\uFEFF${rows.map((row) => row.join(" ")).join("\r\n")}\n`,
    cells,
    cells.map((cell) => cell || null),
    [...PUZZLE],
    rows,
  ];
  for (const form of forms) assert.deepEqual(await solve(form), { puzzle: PUZZLE, solution: SOLUTION, verdict: "unique" });
});

test("it names the cause and the place of what it cannot read", async () => {
  const cases = [
    ["", "0 cells, 81 needed"],
    [PUZZLE.slice(1), "80 cells, 81 needed"],
    [`${PUZZLE.slice(0, 10)}😀${PUZZLE.slice(11)}`, '"😀" at row 2, column 2 is not a digit or a blank'],
    [cells.with(80, 10), '"10" at row 9, column 9 is not a digit or a blank'],
    [rows.with(2, rows[2].slice(1)).with(3, [...rows[3], 0]), "Row 3 is not an array of 9 cells"],
    [undefined, "A puzzle must be a string or an array"],
  ];
  for (const [input, message] of cases) await assert.rejects(solve(input), { code: "unreadable", message });
});

test("both entry points have the same error class", () => {
  assert.equal(NinefoldError, whole.NinefoldError);
});
