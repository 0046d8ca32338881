// The viewfinder: it outlines the grid that it sees, and takes the picture once readings agree.

import { film } from "./camera.js";
import { Outlines, element } from "./dom.js";
import { prepare } from "./reader.js";
import { scanFrame } from "./sources.js";
import * as words from "./words.js";

/** @typedef {import("./types").Reading} Reading */
/** @typedef {import("./types").Scan} Scan */

/** Between readings, so that the next is of another frame and the phone stays cool. */
const REST_MS = 80;
/** Handwriting may never read the same twice. So many readings of the same clues will then do. */
const ENOUGH_FOR_CLUES = 6;

/**
 * @typedef {object} Listener
 * @property {(advice: string) => void} advised
 * @property {(scan: Scan) => void} taken
 * @property {(why: string) => void} failed
 */

/**
 * Runs until `signal` aborts.
 * @param {AbortSignal} signal
 * @param {Listener} listener
 */
export function viewfinder(signal, { advised, taken, failed }) {
  const video = Object.assign(element("video", ""), { muted: true, playsInline: true });
  video.setAttribute("aria-hidden", "true");
  const outlines = new Outlines();
  const view = element("div", "scan-view live", video, outlines.element);
  let shutterPressed = false;

  async function watch() {
    /** @type {Reading[]} */
    let run = [];
    while (!signal.aborted) {
      // A frame from before the press is not the one that was meant.
      const isWanted = shutterPressed;
      const scan = await scanFrame(video, signal);
      if (signal.aborted) return;
      if (scan === "worker-lost") return failed(words.PROBLEMS[scan]);
      run = extended(run, scan?.readings[0]);
      if (scan) {
        if (isWanted || agrees(run)) return taken(scan);
        outlines.draw(scan.picture, scan.readings.slice(0, 1).map(({ corners }) => corners));
        view.classList.toggle("sure", run.length > 0);
        advised(words.advice(scan));
      }
      if (!scan || !shutterPressed) await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
  }

  prepare();
  // Not at once, since a failure replaces this view, which the caller has yet to show.
  queueMicrotask(() => film(video, signal, (why) => failed(words.noCamera(why))));
  watch();
  return { view, shoot: () => void (shutterPressed = true) };
}

/**
 * The latest readings that have the same clues, with one solution.
 * @param {Reading[]} run
 * @param {Reading | undefined} next
 */
function extended(run, next) {
  // A grid that is full of print is yesterday's solution, and the person is still aiming.
  if (!next?.unique || next.variant || !next.givens.includes("0")) return [];
  return run[0]?.givens === next.givens ? [next, ...run] : [next];
}

/** @param {Reading[]} run the latest first */
const agrees = (run) => run.length >= ENOUGH_FOR_CLUES || (run.length >= 2 && run[0].link === run[1].link);
