// The straightened picture under the board. The app draws `<ninefold-picture>` for as long as a
// review lasts, and keeps in its `data-review` what a reload needs. Both are saved for this tab alone.

import { canvasOf, element } from "./dom.js";

/** boot.js looks for the first of these. */
const REVIEW = "ninefold.review";
const PICTURE = "ninefold.review.picture";
/** Encoding the picture takes a frame or two, which must not hold up the board. */
const SAVE_AFTER_MS = 250;

/** @type {{ scan: import("./types").Scan, reading: import("./types").Reading } | undefined} */
let reviewed;
let straight = element("canvas", "");
let saving = 0;
/** What is saved goes when a review is left. Redo may bring the review back. */
let wasLeft = false;

/** The picture that is under review, and its grid that is on the board. */
export const reviewedScan = () => reviewed;

/**
 * Has the app put a reading on the board.
 * @param {import("./types").Scan} scan
 * @param {import("./types").Reading} reading
 */
export function beginReview(scan, reading) {
  reviewed = { scan, reading };
  const canvas = canvasOf(new ImageData(reading.straight, Math.sqrt(reading.straight.length / 4)));
  lay(canvas);
  const detail = `${reading.link}&doubtful=${reading.doubtful}&grids=${scan.readings.length}`;
  dispatchEvent(new CustomEvent("ninefold-reading", { detail }));
  savePicture();
}

function savePicture() {
  save(PICTURE, undefined);
  clearTimeout(saving);
  saving = setTimeout(() => straight.isConnected && save(PICTURE, straight.toDataURL("image/jpeg")), SAVE_AFTER_MS);
}

export async function resumeReview() {
  const [detail, address] = [REVIEW, PICTURE].map((key) => sessionStorage.getItem(key));
  if (!detail || !address) return;
  // The page's security policy allows no `data:` address.
  const bytes = Uint8Array.from(atob(address.split(",")[1]), (byte) => byte.charCodeAt(0));
  const bitmap = await createImageBitmap(new Blob([bytes]));
  if (reviewed) return;
  const canvas = Object.assign(element("canvas", ""), { width: bitmap.width, height: bitmap.height });
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
  bitmap.close();
  lay(canvas);
  dispatchEvent(new CustomEvent("ninefold-review", { detail }));
}

/** @param {HTMLCanvasElement} canvas */
function lay(canvas) {
  canvas.setAttribute("aria-hidden", "true");
  straight.replaceWith(canvas);
  straight = canvas;
}

/**
 * @param {string} key
 * @param {string | undefined} value
 */
function save(key, value) {
  try {
    if (value) sessionStorage.setItem(key, value);
    else sessionStorage.removeItem(key);
  } catch {
    // Storage is full or blocked. A reload then ends the review, and the puzzle stays.
  }
}

customElements.define(
  "ninefold-picture",
  class extends HTMLElement {
    static get observedAttributes() {
      return ["data-review"];
    }
    attributeChangedCallback() {
      save(REVIEW, this.dataset.review);
    }
    connectedCallback() {
      this.append(straight);
      if (wasLeft) savePicture();
    }
    disconnectedCallback() {
      wasLeft = true;
      for (const key of [REVIEW, PICTURE]) save(key, undefined);
    }
  },
);
