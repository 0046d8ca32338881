// The package as a whole: its files, its size, its types, and the ways to load it in Node.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { gzipSync } from "node:zlib";
import { check, count, explain, generate, hint, rate, read, solve } from "ninefold-sudoku";
import { CLASH, EMPTY, FAMOUS, KINDS, MASTER, PUZZLE, SEVERAL, SOLUTION, TYPO } from "./samples.js";

const file = (name) => readFileSync(`node_modules/ninefold-sudoku/${name}`, "utf8");

/** The gzipped bytes that a page with no bundler fetches for an entry point. */
function weight(entry) {
  const names = new Set([entry]);
  for (const name of names) {
    for (const [, imported] of file(name).matchAll(/from "\.\/(.+?)"/g)) names.add(imported);
  }
  assert.ok([...names].some((name) => name.endsWith("-wasm.js")));
  return [...names].reduce((sum, name) => sum + gzipSync(file(name)).length, 0);
}

test("the classic entry point is under 20 KB gzipped", (context) => {
  context.diagnostic(`classic: ${weight("classic.js")} bytes; whole: ${weight("index.js")} bytes`);
  assert.ok(weight("classic.js") < 20_000);
});

test("it carries its licences, and needs no other package", () => {
  const { version, dependencies } = JSON.parse(file("package.json"));
  assert.match(version, /^\d+\.\d+\.\d+/);
  assert.equal(dependencies, undefined);
  assert.match(file("LICENSE-MIT"), /Permission is hereby granted/);
  for (const part of [/serde_json/, /Copyright \(c\) The Rust Project Developers/, /Permission is hereby granted/]) {
    assert.match(file("licences.txt"), part);
  }
});

test("it works in a worker thread", async () => {
  const script = `const { parentPort, workerData } = require("node:worker_threads");
    import("ninefold-sudoku").then((it) => it.solve(workerData)).then((it) => parentPort.postMessage(it));`;
  const [solved] = await once(new Worker(script, { eval: true, workerData: PUZZLE }), "message");
  assert.equal(solved.solution, SOLUTION);
});

test("CommonJS can require it", async () => {
  const required = createRequire(import.meta.url)("ninefold-sudoku");
  assert.equal((await required.solve(PUZZLE)).solution, SOLUTION);
});

test("the types admit what the calls return, and no wrong use", async () => {
  const small = KINDS.filter(({ size }) => size <= 9);
  const each = async (puzzles, call) => (await Promise.all(puzzles.map(call))).flat();
  const puzzles = [PUZZLE, TYPO, CLASH, SEVERAL, EMPTY, ...small];
  const killer = small.find((kind) => kind.cages && kind.count === 1);
  const results = {
    Solved: await each(puzzles, solve),
    Checked: (await each(puzzles, check)).map((it) => ({ ...it, repairs: it.repairs.slice(0, 2) })),
    Rated: await each([FAMOUS, ...puzzles], rate),
    Counted: [await count(SEVERAL), await count(EMPTY, { limit: 2 })],
    Estimated: [await count(SEVERAL, { estimate: true })],
    Generated: await each([{ seed: 1 }, { seed: 1, level: "hard" }, { seed: 1, size: 4, kind: "killer", level: "easy" }], generate),
    Step: await explain(MASTER),
    StepWithEvidence: [await hint(PUZZLE), ...(await each([MASTER, killer], (it) => explain(it, { short: true })))],
    Position: await read({ puzzle: PUZZLE, placed: SOLUTION.slice(0, 2).padEnd(81, "."), notes: { r1c5: "37" } }),
    Unreadable: (await read([PUZZLE, PUZZLE.slice(1), PUZZLE].join("\n"))).slice(1, 2),
  };
  const lines = Object.entries(results).flatMap(([type, values]) => values.map((it) => `(${JSON.stringify(it)}) satisfies ninefold.${type};`));
  writeFileSync("results.ts", ['import type * as ninefold from "ninefold-sudoku";', ...lines].join("\n"));

  compile("--module esnext --moduleResolution bundler results.ts usage.ts");
});

test("the types resolve under Node's rules too, and fit the benchmark", () => {
  compile("--module nodenext --checkJs usage.ts bench.js");
});

function compile(args) {
  const tsc = spawnSync("npx", `tsc --noEmit --strict --target es2022 --skipDefaultLibCheck ${args}`.split(" "), { encoding: "utf8" });
  assert.equal(tsc.status, 0, tsc.stdout.slice(0, 4000));
}
