// Each call returns what the command prints with --json.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { check, count, explain, generate, hint, rate, read, solve } from "ninefold-sudoku";
import { CLASH, command, EMPTY, FAMOUS, inCheckout, KINDS, MASTER, PUZZLE, RATED, SEVERAL, SOLUTION, TYPO } from "./samples.js";

const text = (puzzle) => (typeof puzzle === "string" ? puzzle : JSON.stringify(puzzle));
const small = KINDS.filter(({ size }) => size <= 9);
const unique = [PUZZLE, MASTER, ...small.filter((kind) => kind.count === 1)];
const faulty = [TYPO, CLASH, SEVERAL];

/** Holds the calls, made all at once, against one run of the command. */
async function agree(args, puzzles, call) {
  const results = (await Promise.all(puzzles.map(call))).flat();
  assert.ok(results.length >= puzzles.length);
  assert.deepEqual(results, command(args, puzzles.map(text).join("\n")));
}

test("solve gives the known solutions", async () => {
  assert.deepEqual(await solve(PUZZLE), { puzzle: PUZZLE, solution: SOLUTION, verdict: "unique" });
  for (const kind of KINDS) {
    const { verdict, solution } = await solve(kind);
    assert.equal(verdict, ["none", "unique", "multiple"][kind.count]);
    if (kind.count === 1) assert.equal(solution, kind.solution);
  }
});

test("solve", () => agree("solve", [...RATED, ...faulty, EMPTY, ...KINDS], solve));
test("count", () => agree("count", [PUZZLE, ...faulty, ...small.filter((kind) => kind.count < 2)], count));
test("count to a limit", () => agree("count --limit 50", [EMPTY, SEVERAL, ...KINDS], (it) => count(it, { limit: 50 })));
test("count too many", () => agree("count", [EMPTY], count));
test("count by estimate", () => agree("count --estimate", [SEVERAL, PUZZLE], (it) => count(it, { estimate: true })));
test("check", () => agree("check", [PUZZLE, ...faulty, EMPTY, ...small], check));
test("rate", () => agree("rate", [...RATED, FAMOUS, ...faulty, ...small], rate));
test("rate deeply", () => agree("rate --deep", [FAMOUS, PUZZLE], (it) => rate(it, { deep: true })));
test("hint", () => agree("hint", unique, hint));
test("hint to a digit", () => agree("hint --digit", unique, (it) => hint(it, { digit: true })));
test("explain", () => agree("explain", unique.slice(0, 12), explain));
test("explain briefly", () => agree("explain --short", unique, (it) => explain(it, { short: true })));

test("explain without some techniques", async () => {
  const { technique } = (await explain(MASTER, { short: true })).find(({ family }) => family !== "single");
  const without = ["uniqueness", technique];
  const steps = await explain(MASTER, { short: true, without });
  assert.deepEqual(steps, command(`explain --short --without ${without}`, MASTER));
  assert.ok(steps.every((step) => step.technique !== technique));
});

test("generate", async () => {
  const orders = {
    "--seed 1": { seed: 1 },
    "--level easy --seed 0": { level: "easy", seed: 0 },
    "--level hard --seed 7": { level: "hard", seed: 7 },
    "--level extreme --seed 9007199254740991": { level: "extreme", seed: Number.MAX_SAFE_INTEGER },
    "--rating 4.2 --seed 2": { rating: 4.2, seed: 2 },
    "--rating 3.0-4.4 --symmetry none --minimal --seed 3": { rating: "3.0-4.4", symmetry: "none", minimal: true, seed: 3 },
    "--technique x-wing --seed 4": { technique: "x-wing", seed: 4 },
    "--kind killer --level medium --seed 5": { kind: "killer", level: "medium", seed: 5 },
    "--size 7 --kind jigsaw,diagonal --seed 6": { size: 7, kind: ["jigsaw", "diagonal"], seed: 6 },
    "--size 6 --tall --level easy --seed 7": { size: 6, tall: true, level: "easy", seed: 7 },
    "--size 4 --pattern x..x.x....x.x..x --seed 8": { size: 4, pattern: "x..x.x....x.x..x", seed: 8 },
  };
  for (const [args, order] of Object.entries(orders)) {
    assert.deepEqual([await generate(order)], command(`generate ${args}`), args);
  }
});

test("generate picks a new seed each time, and tells it", async () => {
  const [one, other] = [await generate({ level: "easy" }), await generate({ level: "easy", seed: undefined })];
  assert.notEqual(one.seed, other.seed);
  assert.deepEqual(await generate({ level: "easy", seed: one.seed }), one);
  assert.equal((await solve(await generate())).verdict, "unique");
});

test("read takes every sample of the formats as the command's convert does", async () => {
  const folder = inCheckout("crates/engine/tests/formats/");
  const names = readdirSync(folder).filter((name) => !name.startsWith(".") && name !== "expected.tsv");
  assert.ok(names.length > 70);
  for (const name of names) {
    const bytes = readFileSync(folder + name);
    const entries = await read(bytes).catch((error) => [{ error: error.code, line: error.line }]);
    // The command's message also names its input.
    const withoutWords = (entry) => ("error" in entry ? { line: entry.line } : entry);
    assert.deepEqual(entries.map(withoutWords), command("convert", bytes).map(withoutWords), name);
  }
});
