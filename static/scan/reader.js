// The page's end of the scan worker. It reads one picture at a time.

/** @typedef {import("./types").Scan | "undecoded" | "worker-lost"} Outcome */

/** A worker whose wasm never arrives raises no event. */
const PATIENCE_MS = 45_000;
/** A worker's memory never shrinks, so one that has nothing to do is ended. */
const IDLE_MS = 60_000;

/** @type {Worker | undefined} */
let worker;
/** @type {((outcome: Outcome) => void) | undefined} */
let answer;
let timer = 0;

/** Starts the worker, so that it can load while a picture is on its way. */
export function prepare() {
  if (!worker) {
    // boot.js has chosen the folder, with SIMD or without, that the page's other worker is in.
    const folder = new URL(document.documentElement.dataset.worker ?? "", location.href);
    const name = new URL("scan-worker.js", folder).href;
    worker = new Worker(new URL("./thread.js", import.meta.url), { type: "module", name });
    worker.onmessage = ({ data }) => settle(data);
    worker.onerror = (event) => (event.preventDefault(), end());
  }
  if (!answer) endIn(IDLE_MS);
  return worker;
}

/**
 * Reads a picture, in place of any that is being read.
 * @param {import("./types").Source} source
 * @param {import("./types").Point[]} corners
 * @returns {Promise<Outcome>}
 */
export function read(source, corners = []) {
  cancel();
  return new Promise((resolve) => {
    answer = resolve;
    try {
      prepare().postMessage({ source, corners }, source instanceof ImageBitmap ? [source] : []);
      endIn(PATIENCE_MS);
    } catch {
      end();
    }
  });
}

/** Ends a busy worker, and keeps an idle one. */
export function cancel() {
  if (answer) end();
}

/** @param {import("./types").Reply} reply */
function settle(reply) {
  answer?.(reply === "undecoded" ? reply : { ...reply, picture: new ImageData(reply.rgba, reply.width) });
  answer = undefined;
  endIn(IDLE_MS);
}

/** @param {number} delay */
function endIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(end, delay);
}

function end() {
  clearTimeout(timer);
  worker?.terminate();
  answer?.("worker-lost");
  worker = answer = undefined;
}
