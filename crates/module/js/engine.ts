/** Carries a call to the wasm of `src/bin/engine.rs`, and its answer back. */

import packed from "./engine-wasm.js";
import { type ErrorCode, NinefoldError } from "./error.js";
import { Wasm } from "./wasm.js";

interface Exports {
  memory: WebAssembly.Memory;
  reserve(length: number): void;
  buffer(): number;
  answer(): number;
}

type Reply<T> = { value: T } | { failure: { code: ErrorCode; message: string; line: number | null } };

/** More than the reader takes, so it still says "too large". Wasm never gives memory back. */
const MOST_BYTES = 11 << 20;

const wasm = /* @__PURE__ */ new Wasm<Exports>(packed);

/** Takes a call's arguments as they were given: its puzzle and its options. */
export async function call<T>(name: string, [input, second = {}, third]: unknown[]): Promise<T> {
  // `puzzles.map(solve)` passes an index and the array, which are no options.
  const options = typeof second === "number" && Array.isArray(third) ? {} : second;
  const { text, progress } = split(input);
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
  throw new NinefoldError(reply.failure.code, reply.failure.message, reply.failure.line);
}

/** The puzzle as bytes for the reader, and the player's progress if it is given apart from that. */
function split(input: unknown): { text: Uint8Array; progress: object } {
  if (typeof input !== "object" || input === null) return { text: bytes(input), progress: {} };
  if ("puzzle" in input) {
    const { puzzle, placed, notes, struck } = input as Record<string, unknown>;
    return { text: bytes(puzzle), progress: { placed, notes, struck } };
  }
  // An entry that `read` could not read.
  if ("error" in input && typeof input.error === "string") {
    throw new NinefoldError("unreadable", input.error, "line" in input && typeof input.line === "number" ? input.line : null);
  }
  return { text: bytes(input), progress: {} };
}

function bytes(puzzle: unknown): Uint8Array {
  if (typeof puzzle === "string") return new TextEncoder().encode(puzzle.slice(0, MOST_BYTES));
  // By its tag, since `instanceof` does not know a value from another frame.
  const type = Object.prototype.toString.call(puzzle).slice("[object ".length, -1);
  switch (type) {
    case "Uint8Array":
      // A copy, since the caller may change theirs while the wasm starts.
      return new Uint8Array((puzzle as Uint8Array).subarray(0, MOST_BYTES));
    case "ArrayBuffer":
      return bytes(new Uint8Array(puzzle as ArrayBuffer));
    case "URL":
      return bytes(String(puzzle));
    case "Array":
    case "Object":
      return bytes(json(puzzle, "unreadable"));
    default:
      throw new NinefoldError("unreadable", `A puzzle must be a string, an array, an object or a file's bytes, not ${type}`);
  }
}

function json(value: unknown, code: ErrorCode): string {
  try {
    return JSON.stringify(value) ?? "null";
  } catch (error) {
    const what = code === "bad-option" ? "options" : "puzzle";
    throw new NinefoldError(code, `The ${what} must be plain data (${error})`);
  }
}
