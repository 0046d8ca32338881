// The scan worker: a picture in, its readings out. Its name is the address of the wasm's script.

import { decode } from "./decode.js";
import { rehearse } from "./rehearsal.js";

/** @typedef {import("./types").Wasm} Wasm */

const scope = /** @type {DedicatedWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** A picture that started the worker is there by then. */
const REHEARSE_AFTER_MS = 60;

/** It loads while the first picture is being decoded. */
const loaded = import(scope.name).then(async (/** @type {Wasm} */ wasm) => (await wasm.default(), wasm));

/**
 * The page hears of a worker's uncaught exceptions, but not of its rejected promises.
 * @param {unknown} error
 */
function die(error) {
  setTimeout(() => {
    throw error;
  });
}

/** @param {import("./types").Request} request */
async function serve({ source, corners }) {
  const picture = await decode(source).catch(() => undefined);
  if (!picture) return scope.postMessage("undecoded");
  const places = Float32Array.from(corners.flatMap(({ x, y }) => [x, y]));
  const findings = (await loaded).read(picture.width, new Uint8Array(picture.data.buffer), places);
  const buffers = [picture.data, ...findings.readings.map(({ straight }) => straight)].map(({ buffer }) => buffer);
  scope.postMessage({ ...findings, width: picture.width, rgba: picture.data }, buffers);
}

let isWaiting = "OffscreenCanvas" in scope;
loaded.then((wasm) => setTimeout(() => isWaiting && rehearse(wasm), REHEARSE_AFTER_MS), die);
scope.addEventListener("message", ({ data }) => {
  isWaiting = false;
  serve(data).catch(die);
});
