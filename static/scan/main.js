// The scanner's entry. boot.js fetches it when a picture is first wanted, and calls these functions.

import { Scanner } from "./scanner.js";
import { collectShared } from "./shared.js";
import { resumeReview } from "./underlay.js";

export { prepare } from "./reader.js";

const styled = new Promise((resolve, reject) => {
  const href = new URL("./style.css", import.meta.url).href;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(Object.assign(link, { onload: resolve, onerror: reject }));
});
// Whoever waits for it says that it failed.
styled.catch(() => {});

/** @type {Scanner | undefined} */
let scanner;
/**
 * A file that has come before its dialog.
 * @type {File | undefined}
 */
let waiting;

/**
 * Fills the dialog's element, until that raises `close`.
 * @param {HTMLElement} host
 */
export async function open(host) {
  await styled;
  const file = waiting;
  waiting = undefined;
  if (!host.isConnected) return;
  const opened = (scanner = new Scanner(host));
  host.addEventListener("close", () => opened.close(), { once: true });
  if (host.dataset.source === "camera") opened.useCamera();
  else if (file) opened.readFile(file);
  else opened.showLatest();
}

/**
 * Reads a picture that was pasted, dropped, opened or shared.
 * @param {File} file
 */
export function take(file) {
  if (scanner?.host.isConnected && scanner.host.dataset.source === "picture") scanner.readFile(file);
  else waiting = file;
}

/** Hands the page what another app has shared. The page tells a picture from a text. */
export async function takeShared() {
  dispatchEvent(new CustomEvent("ninefold-shared", { detail: await collectShared() }));
}

/** Goes on with the review that a reload has interrupted. */
export async function resume() {
  await styled;
  await resumeReview();
}
