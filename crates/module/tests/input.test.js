// The forms that a puzzle and a player's progress may take.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { check, count, explain, generate, hint, rate, read, solve } from "ninefold-sudoku";
import { CLASH, command, inCheckout, KINDS, MASTER, PUZZLE, SEVERAL, SOLUTION, TYPO } from "./samples.js";

const cells = [...PUZZLE].map((cell) => Number(cell) || 0);
const rows = Array.from({ length: 9 }, (_, row) => cells.slice(9 * row, 9 * row + 9));

test("a puzzle may be text, a link, bytes, lists or an earlier result", async () => {
  const link = `https://example.org/sudoku/?p=${cells.join("")}`;
  const bytes = new TextEncoder().encode(PUZZLE);
  const forms = [
    `Try this one!\r\n${rows.map((row) => row.join(" ")).join("\r\n")}`,
    link,
    new URL(link),
    bytes,
    bytes.buffer,
    Buffer.from(`\uFEFF${PUZZLE}`, "utf16le"),
    cells,
    cells.map((cell) => cell || null),
    rows,
    rows.map((row) => row.map((cell) => (cell ? String(cell) : ""))),
    { givens: PUZZLE },
    { puzzle: rows },
    await solve(PUZZLE),
  ];
  for (const form of forms) assert.equal((await solve(form)).solution, SOLUTION, String(form));
});

test("a result for another kind keeps its rules when it goes in again", async () => {
  const killer = KINDS.find((kind) => kind.cages && kind.count === 1);
  const solved = await solve(killer);
  assert.equal(solved.puzzle.cages.length, killer.cages.length);
  assert.deepEqual(await solve(solved), solved);
});

test("every result but a step can go in again", async () => {
  const checked = await Promise.all([TYPO, CLASH, SEVERAL].map(check));
  const counted = [await count(PUZZLE), await count(SEVERAL, { estimate: true })];
  for (const result of [...checked, checked[0].repairs[0], ...counted, await rate(PUZZLE), await generate({ level: "easy" })]) {
    assert.deepEqual(await read(result), [{ puzzle: result.puzzle }]);
  }
});

test("a player's digits are kept wherever a caller may put them", async () => {
  const position = { puzzle: PUZZLE, placed: SOLUTION };
  const killer = await generate({ size: 4, kind: "killer", seed: 1 });
  const solved = [
    position,
    { givens: PUZZLE, placed: SOLUTION },
    { ...killer.puzzle, placed: killer.solution },
    { puzzle: position },
    { puzzle: rows, placed: SOLUTION.match(/.{9}/g).map((row) => [...row].map(Number)) },
    JSON.stringify(position),
    JSON.stringify(await read(position)),
  ];
  for (const form of solved) assert.equal(await hint(form), null, JSON.stringify(form));
  assert.equal((await solve({ givens: PUZZLE, notes: "from Tuesday's paper" })).solution, SOLUTION);
});

test("what read gives holds the whole position", async () => {
  for (const name of ["pencil-marks.txt", "hodoku-library-progress.txt", "sadman-state.sdk"]) {
    const file = readFileSync(inCheckout(`crates/engine/tests/formats/${name}`));
    const [position] = await read(file);
    assert.ok(position.placed || position.notes || position.struck, name);
    assert.deepEqual(await read(position), [position]);
    assert.deepEqual(await explain(position, { short: true }), command("explain --short", file));
  }
});

test("hints lead a player from the clues to the solution", async () => {
  const board = [...PUZZLE];
  for (let step; (step = await hint({ puzzle: PUZZLE, placed: board.join("") })); ) {
    const [row, column, digit] = step.placement.match(/\d/g);
    const cell = (row - 1) * 9 + (column - 1);
    assert.equal(board[cell], ".");
    board[cell] = digit;
  }
  assert.equal(board.join(""), SOLUTION);
});

test("a list keeps the place of an entry that cannot be read", async () => {
  const entries = await read([PUZZLE, PUZZLE.slice(1), MASTER].join("\n"));
  assert.deepEqual(entries, [{ puzzle: PUZZLE }, { error: entries[1].error, line: 2 }, { puzzle: MASTER }]);
  assert.match(entries[1].error, /^Line 2: 80 cells, 81 needed/);
  await assert.rejects(solve(entries[1]), { code: "unreadable", message: entries[1].error, line: 2 });
});

test("a title that names a missing rule is refused, unless titles are ignored", async () => {
  const titled = `Killer Sudoku\n${PUZZLE}`;
  await assert.rejects(solve(titled), { code: "unreadable", message: /"Killer.*ignoreTitles/ });
  assert.equal((await solve(titled, { ignoreTitles: true })).solution, SOLUTION);
  assert.deepEqual(await read(`${titled}\n\n${titled}`, { ignoreTitles: true }), command("convert --ignore-titles", `${titled}\n\n${titled}`));
});
