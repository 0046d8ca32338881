// Puzzles for the tests, and the command as the judge of what a call should return.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const PUZZLE = "4.21...8.......2.5.1..........8.67.996..4..5...5.27....76...5...4.....2.....1..6.";
export const SOLUTION = "452179683798463215613582974124856739967341852385927146876234591541698327239715468";
export const TYPO = PUZZLE.replace("4.2", "4.3");
export const CLASH = PUZZLE.replace("4.2", "442");
export const SEVERAL = PUZZLE.replace("4.2", "..2");
export const EMPTY = ".".repeat(81);
/** It needs chains. */
export const MASTER = "..3....9...1..4..76...31.5.....27..1.3.....4.9..46.....7.51...92..7..8...4....6..";
/** Arto Inkala's of 2012. */
export const FAMOUS = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

export const inCheckout = (path) => join(process.env.NINEFOLD_CHECKOUT, path);
const lines = (path) => readFileSync(inCheckout(path), "utf8").trim().split("\n");

/** From the easiest to those that need chains. */
export const RATED = lines("crates/engine/tests/data/rated.txt").map((line) => line.slice(0, 81));
/** Every size and rule, each with its known `count` and `solution`. */
export const KINDS = lines("crates/engine/tests/data/kinds.jsonl").map((line) => JSON.parse(line));

/** The records that `ninefold ARGUMENTS --json` prints for this input. */
export function command(args, input = "") {
  const run = spawnSync(process.env.NINEFOLD_COMMAND, [...args.split(" "), "--json"], { input, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (run.error) throw run.error;
  return run.stdout.split("\n").filter(Boolean).map((line) => JSON.parse(line));
}
