import { NinefoldError } from "./error.js";

/**
 * A wasm file that starts at its first use.
 *
 * It travels inside a script, gzipped and in base64. So no bundler or server needs to be told of a
 * second file, and compressed for the network it is no larger than the wasm would be.
 */
export class Wasm<Exports> {
  private readonly packed: string;
  private compiled: Promise<WebAssembly.Module> | undefined;
  private exports: Exports | undefined;

  constructor(packed: string) {
    this.packed = packed;
  }

  /** Runs `work` in one piece, so that calls which overlap cannot mix their buffers. */
  async run<T>(work: (exports: Exports) => T): Promise<T> {
    while (this.exports === undefined) {
      const module = await (this.compiled ??= compile(this.packed));
      const instance = await WebAssembly.instantiate(module).catch(crash);
      this.exports ??= instance.exports as Exports;
    }
    try {
      return work(this.exports);
    } catch (error) {
      // After a trap, the instance's memory cannot be trusted.
      this.exports = undefined;
      crash(error);
    }
  }
}

function crash(cause: unknown): never {
  throw new NinefoldError("crashed", `The solver has crashed (${cause})`, { cause });
}

async function compile(packed: string): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(await unpack(packed));
  } catch (error) {
    const needs = "WebAssembly with SIMD, DecompressionStream, and in a page's security policy 'wasm-unsafe-eval'";
    throw new NinefoldError("unsupported", `The solver cannot start here (${error}). It needs ${needs}`, { cause: error });
  }
}

function unpack(packed: string): Promise<ArrayBuffer> {
  const binary = atob(packed);
  const gzipped = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) gzipped[index] = binary.charCodeAt(index);
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  // A failure shows at the reading end too.
  writer.write(gzipped).then(() => writer.close()).catch(() => {});
  return new Response(readable).arrayBuffer();
}
