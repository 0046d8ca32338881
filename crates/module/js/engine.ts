/** Carries a call to the wasm of `src/bin/engine.rs`, and its answer back. */

import packed from "./engine-wasm.js";
import { type ErrorCode, NinefoldError } from "./error.js";
import { json, split } from "./input.js";
import type { Cell } from "./puzzle.js";
import { Wasm } from "./wasm.js";

interface Exports {
  memory: WebAssembly.Memory;
  reserve(length: number): void;
  buffer(): number;
  answer(): number;
}

type Reply<T> = { value: T } | { failure: { code: ErrorCode; message: string; line: number | null; cells: Cell[] } };

const wasm = /* @__PURE__ */ new Wasm<Exports>(packed);

/** Takes a call's arguments as they were given: its puzzle and its options. */
export async function call<T>(name: string, [input, second = {}, third]: unknown[]): Promise<T> {
  // `puzzles.map(solve)` passes an index and the array, which are no options.
  const options = typeof second === "number" && Array.isArray(third) ? {} : second;
  const { text, hasLines, progress } = split(input);
  const fields = [`"call":"${name}"`, `"options":${json(options, "bad-option")}`, `"progress":${json(progress, "unreadable")}`];
  const head = new TextEncoder().encode(`{${fields.join()}}\n`);
  const reply: Reply<T> = await wasm.run(({ memory, reserve, buffer, answer }) => {
    reserve(head.length + text.length);
    const request = new Uint8Array(memory.buffer, buffer() >>> 0);
    request.set(head);
    request.set(text, head.length);
    const length = answer() >>> 0;
    return JSON.parse(new TextDecoder().decode(new Uint8Array(memory.buffer, buffer() >>> 0, length)));
  });
  if ("value" in reply) return reply.value;
  const { code, message, line, cells } = reply.failure;
  if (hasLines) throw new NinefoldError(code, message, { line, cells });
  throw new NinefoldError(code, message.replace(/^Line \d+: (.)/, (_, first: string) => first.toUpperCase()), { cells });
}
