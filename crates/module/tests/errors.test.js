// A call that has no answer rejects with an error that names the cause, and the next call works.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import * as ninefold from "ninefold-sudoku";
import { CLASH, EMPTY, PUZZLE, SEVERAL, SOLUTION } from "./samples.js";

const { count, explain, generate, hint, NinefoldError, rate, read, solve } = ninefold;

const circle = {};
circle.self = circle;
const endless = { size: 16, givens: ".".repeat(256), rules: ["diagonal", "windoku", "anti-knight", "anti-king"] };
const playing = (progress) => hint({ puzzle: PUZZLE, ...progress });

const cases = {
  unreadable: [
    [() => solve(""), /^The input is empty$/],
    [() => solve(PUZZLE.slice(1)), /80 cells, 81 needed/],
    [() => read("no puzzle here"), /^No puzzle found/],
    [() => solve(), /not Undefined$/],
    [() => solve(null), /not Null$/],
    [() => solve(81), /not Number$/],
    [() => solve(solve(PUZZLE)), /not Promise$/],
    [() => solve(circle), /plain data/],
    [() => solve(" ".repeat(20_000_000)), /too large/],
    [() => solve({ givens: PUZZLE, rules: ["thermo"] }), /thermo/],
    [() => playing({ placed: "123" }), /^"placed" has 3 cells, 81 needed$/],
    [() => playing({ placed: `.x${EMPTY.slice(2)}` }), /'x' at r1c2/],
    [() => playing({ placed: `5${EMPTY.slice(1)}` }), /r1c1=5, but the clue is 4$/],
    [() => playing({ placed: 1 }), /^"placed" must be a string or an array/],
    [() => playing({ placed: Array(81).fill(0).with(1, 17) }), /'\?' at r1c2/],
    [() => playing({ rules: ["diagonal"] }), /no key "rules"/],
    [() => playing({ cages: [{ sum: 3, cells: [0, 1] }] }), /no key "cages"/],
    [() => playing({ board: SOLUTION }), /no key "board"/],
    [() => playing({ struck: new Map([["r1c2", "5"]]) }), /a Map is not allowed/],
    [() => solve([...PUZZLE].map(Number)), /NaN is not allowed/],
    [() => solve(Array(8).fill(Array(9).fill(0))), /^8 rows, 9 needed$/],
    [() => solve({ puzzle: circle }), /plain data/],
    [() => playing({ notes: { r10c1: "1" } }), /^"notes" names no cell: r10c1$/],
    [() => playing({ struck: { r1c2: "A" } }), /^"struck" must hold .* at r1c2$/],
    [() => playing({ notes: "12" }), /^"notes" must be an object/],
  ],
  "several-puzzles": [[() => solve(`${PUZZLE}\n${SEVERAL}`), /2 entries.*read\(\)/], [() => read([{ puzzle: PUZZLE, placed: SOLUTION }, PUZZLE]), /2 positions/]],
  "bad-option": [
    [() => generate({ levl: "hard" }), /no option "levl": choose from level, /],
    [() => generate({ level: "tough" }), /"tough" is not a level: choose easy, /],
    [() => generate({ level: "hard", rating: 4.2 }), /"level" and "rating" do not go together/],
    [() => generate("hard"), /must be an object, not "hard"/],
    [() => generate({ seed: -1 }), /"seed" must be a whole number from 0 to \d+, not -1/],
    [() => generate({ seed: 1.5 }), /"seed".*not 1.5/],
    [() => generate({ seed: NaN }), /NaN is not allowed/],
    [() => generate({ seed: 2 ** 53 }), /"seed" must be a whole number/],
    [() => generate({ seed: 7n }), /plain data.*BigInt/],
    [() => generate({ size: 25 }), /"size" must be a whole number from 4 to 16, not 25/],
    [() => generate({ kind: ["killer", "samurai"] }), /"samurai" is not a kind/],
    [() => count(PUZZLE, 100), /must be an object, not 100/],
    [() => count(PUZZLE, { limit: 0 }), /"limit" must be a whole number from 1/],
    [() => count(PUZZLE, { limit: 5, estimate: true }), /do not go together/],
    [() => rate(PUZZLE, { deep: "yes" }), /"deep" must be true or false, not "yes"/],
    [() => hint(PUZZLE, { without: "hidden-single" }), /"hidden-single" cannot be switched off/],
    [() => explain(PUZZLE, { without: "x-wing" }), /needs short: true/],
  ],
  "no-solution": [
    [() => hint(CLASH), /^No solution. Two 4s in row 1/],
    [() => explain(CLASH), /^No solution/],
  ],
  "several-solutions": [
    [() => hint(SEVERAL), /^Several solutions/],
    [() => explain(SEVERAL), /^Several solutions/],
  ],
  mistake: [
    [() => playing({ placed: `.3${EMPTY.slice(2)}` }), /r1c2 is not 3$/],
    [() => playing({ struck: { r1c2: "5" } }), /ruled out of r1c2$/],
  ],
  "impossible-order": [[() => generate({ size: 7 }), /7x7 has no boxes: ask for a jigsaw/]],
  "gave-up": [[() => solve(endless, { patience: 1 }), /patience of 1/]],
};

for (const [code, calls] of Object.entries(cases)) {
  test(code, async () => {
    for (const [call, message] of calls) {
      await assert.rejects(call(), { name: "NinefoldError", code, message }, String(call));
    }
    await assert.rejects(calls[0][0], NinefoldError);
    assert.equal((await solve(PUZZLE)).solution, SOLUTION);
  });
}

test("a mistake has its cells", async () => {
  await assert.rejects(playing({ placed: `.3${EMPTY.slice(2)}`, struck: { r1c5: "7" } }), { cells: ["r1c2", "r1c5"] });
});

test("an error in a text has its line", async () => {
  const rows = PUZZLE.match(/.{9}/g).with(3, "12345678");
  await assert.rejects(solve(rows.join("\n")), { message: "Line 4: row 4 has 8 cells, 9 needed", line: 4 });
});

test("no damaged input crashes a call", async () => {
  let state = 1;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  const killer = JSON.stringify((await generate({ size: 4, kind: "killer", seed: 1 })).puzzle);
  const outcomes = new Set();
  for (let trial = 0; trial < 600; trial++) {
    const text = [...(trial % 2 ? PUZZLE : killer)];
    text.splice(below(text.length), below(2), ["", "1", "9", ".", "\n", "\ud800", "é", "\0", '"', "]"][below(10)]);
    const name = ["solve", "check", "rate", "hint", "read"][below(5)];
    outcomes.add(await ninefold[name](text.join("")).then(() => "answered", (error) => error.code));
  }
  assert.deepEqual([...outcomes].sort(), ["answered", "no-solution", "several-solutions", "unreadable"]);
});

/** What two calls give in a new process, after `sabotage` has run there. */
function twoCallsAfter(sabotage) {
  const script = `${sabotage};
    const { solve } = await import("ninefold-sudoku/classic");
    const call = () => solve("${PUZZLE}").then((it) => it.verdict, (error) => error.code + ": " + error.message);
    console.log(JSON.stringify([await call(), await call()]));`;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", script]));
}

test("a runtime that lacks a feature is told which", () => {
  const [first, second] = twoCallsAfter("delete globalThis.DecompressionStream");
  assert.match(first, /^unsupported: .*DecompressionStream is not defined/);
  assert.equal(second, first);
});

test("the call after a trap gets a new instance", () => {
  const [first, second] = twoCallsAfter(`
    Response;
    const instantiate = WebAssembly.instantiate;
    let isFirst = true;
    WebAssembly.instantiate = async (...given) => {
      const instance = await instantiate(...given);
      if (!isFirst || !instance.exports?.solve) return instance;
      isFirst = false;
      return { exports: { ...instance.exports, solve() { throw new WebAssembly.RuntimeError("unreachable"); } } };
    }`);
  assert.match(first, /^crashed: .*unreachable/);
  assert.equal(second, "unique");
});
