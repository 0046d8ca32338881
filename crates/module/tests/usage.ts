// Only compiled: each line must pass the type checker, or fail it where that is marked.

import { check, count, explain, generate, hint, NinefoldError, rate, read, solve } from "ninefold-sudoku";
import * as classic from "ninefold-sudoku/classic";

const made = await generate({ level: "hard", kind: ["killer"], seed: 7 });

made.level satisfies string;
// @ts-expect-error: a killer comes as an object.
made.puzzle satisfies string;
const plain = await generate({ level: "hard" });
plain.er satisfies number;
await classic.solve(plain.puzzle);
// @ts-expect-error: it is unrated.
(await generate()).level satisfies string;
await hint({ puzzle: plain.puzzle, placed: [[0, 1]] }, { digit: Math.random() < 0.5 });

const solved = await solve(made);
if (solved.verdict !== "none") solved.solution satisfies string;
// @ts-expect-error: there may be no solution.
solved.solution satisfies string;
(await classic.solve([[0, null, 3]])).puzzle satisfies string;

const checked = await check("");
if (checked.verdict === "clash") checked.clashes[0].cells satisfies string[];
const rated = await rate({ size: 4, givens: "" }, { deep: true });
if (rated.verdict === "unique") rated.level satisfies string;

(await count("", { estimate: true })).estimate.solutions satisfies number;
(await count("", { limit: 2 })).count satisfies number;
(await hint({ puzzle: "", placed: "", notes: { r1c2: "37" } }))?.family satisfies string | undefined;
(await hint("", { digit: true })).length;
(await explain("", { short: true, without: "aic" }))[0].links;
// @ts-expect-error: only the short path has evidence.
(await explain(""))[0].links;

for (const entry of await read(new Uint8Array())) {
  await hint(entry);
}

// @ts-expect-error: no such level.
await generate({ level: "tough" });
// @ts-expect-error: no such option.
await solve("", { limit: 2 });

await solve("").catch((error: unknown) => error instanceof NinefoldError && error.code === "unreadable");
