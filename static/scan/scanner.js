// The dialog's content: the steps from the camera or a file to a reading that goes on the board.
// Each step shows a view, a message and a row of buttons.

import { button, element } from "./dom.js";
import { cancel, read } from "./reader.js";
import { scanFile } from "./sources.js";
import { withCorners, withGrids } from "./still.js";
import { beginReview, reviewedScan } from "./underlay.js";
import { viewfinder } from "./viewfinder.js";
import * as words from "./words.js";

/** @typedef {import("./types").Point} Point */
/** @typedef {import("./types").Reading} Reading */
/** @typedef {import("./types").Scan} Scan */

export class Scanner {
  /** @param {HTMLElement} host */
  constructor(host) {
    this.host = host;
    /** Aborts when the step on show ends, and with it the camera and any reading. */
    this.step = new AbortController();
    this.view = element("div", "scan-slot");
    // It stays, as screen readers announce only changes within a region.
    this.message = element("p", "scan-message");
    this.message.setAttribute("role", "status");
    this.buttons = element("div", "row");
    this.picker = this.makePicker();
    host.replaceChildren(this.view, this.message, this.buttons);
  }

  close() {
    this.step.abort();
    cancel();
  }

  useCamera() {
    const { view, shoot } = viewfinder(this.nextStep(), {
      advised: (advice) => this.say(advice),
      taken: (scan) => this.conclude(scan),
      failed: (why) => this.offerPicker(why),
    });
    this.show(view, words.AIM, [this.pickerAs(""), button("Take picture", shoot, "primary")]);
  }

  /** @param {Blob} file */
  async readFile(file) {
    const signal = this.nextStep();
    this.show(element("div", "scan-wait"), words.READING, []);
    const outcome = await scanFile(file, signal);
    if (signal.aborted) return;
    if (typeof outcome === "string") this.offerPicker(words.PROBLEMS[outcome], true);
    else this.conclude(outcome);
  }

  /** Goes back to the picture under the board. After a reload only its straightened grid is left. */
  showLatest() {
    const latest = reviewedScan();
    if (!latest) return this.offerPicker(words.CHOOSE);
    const { scan, reading } = latest;
    const count = scan.readings.length;
    const corners = button("Set corners", () => this.askForCorners(scan, words.DRAG, reading.corners));
    this.showGrids(scan, count > 1 ? words.severalGrids(count) : words.ONE_GRID, corners);
  }

  /**
   * Puts a reading on the board, or says why not.
   * @param {Scan} scan
   * @param {Reading | undefined} reading
   */
  conclude(scan, reading = scan.readings[0]) {
    if (reading?.variant) {
      const anyway = button("Read as classic", () => this.finish(scan, reading));
      this.showGrids(scan, words.variant(reading.variant), anyway, true);
    } else if (reading) {
      this.finish(scan, reading);
    } else if (scan.refusal === "no-grid") {
      this.askForCorners(scan, `${words.refusal(scan)} If there is one, drag the rings to its corners.`);
    } else {
      const corners = button("Set corners", () => this.askForCorners(scan, words.DRAG));
      this.showGrids(scan, words.refusal(scan), corners, true);
    }
  }

  /**
   * @param {Scan} scan
   * @param {Reading} reading
   */
  finish(scan, reading) {
    this.nextStep();
    beginReview(scan, reading);
  }

  /**
   * @param {Scan} scan
   * @param {string} message
   * @param {HTMLElement} wayOn
   */
  showGrids(scan, message, wayOn, isProblem = false) {
    this.nextStep();
    const view = withGrids(scan, (reading) => this.conclude(scan, reading), reviewedScan()?.reading);
    this.show(view, message, [...this.waysToAnother(), wayOn], isProblem);
  }

  /**
   * @param {Scan} scan
   * @param {string} message
   * @param {Point[]} [start]
   */
  askForCorners(scan, message, start) {
    const signal = this.nextStep();
    const { view, corners } = withCorners(scan.picture, start);
    let busy = false;
    const readBetween = async () => {
      if (busy) return;
      busy = true;
      this.say(words.READING);
      const reply = await read(scan.picture, corners);
      busy = false;
      if (signal.aborted) return;
      if (typeof reply === "string") this.say(words.PROBLEMS["worker-lost"], true);
      else if (reply.refusal) this.say(`${words.refusal(reply)} Check the corners.`, true);
      else this.conclude(scan.readings.length > 1 ? scan : reply, reply.readings[0]);
    };
    this.show(view, message, [...this.waysToAnother(), button("Read grid", readBetween, "primary")]);
  }

  /** @param {string} message */
  offerPicker(message, isProblem = false) {
    this.nextStep();
    this.show("", message, [button("Use the camera", () => this.useCamera()), this.pickerAs("primary")], isProblem);
  }

  waysToAnother() {
    return [this.pickerAs(""), button("Camera", () => this.useCamera())];
  }

  /** One field serves every step, since the step may change while the phone's picker is open. */
  makePicker() {
    const input = Object.assign(element("input", "unseen"), { type: "file", accept: "image/*" });
    let wasFilming = false;
    input.onclick = () => {
      wasFilming = !!this.view.querySelector("video");
      // Or the viewfinder could take a picture behind the picker.
      if (wasFilming) setTimeout(() => this.view.querySelector("video") && this.offerPicker(words.CHOOSE));
    };
    input.oncancel = () => wasFilming && this.host.isConnected && this.useCamera();
    input.onchange = () => {
      const file = input.files?.[0];
      if (file && this.host.isConnected) this.readFile(file);
      // Or choosing the same file again would raise no event.
      input.value = "";
    };
    return element("label", "", "Choose a picture", input);
  }

  /** @param {string} look */
  pickerAs(look) {
    this.picker.className = `button ${look}`;
    return this.picker;
  }

  nextStep() {
    this.close();
    this.step = new AbortController();
    return this.step.signal;
  }

  /**
   * @param {Node | string} view
   * @param {string} message
   * @param {HTMLElement[]} buttons
   */
  show(view, message, buttons, isProblem = false) {
    this.view.replaceChildren(...(view ? [view] : []));
    this.buttons.replaceChildren(...buttons);
    this.say(message, isProblem);
    // The control that had the focus may just have gone.
    const dialog = this.host.closest("dialog");
    if (!dialog?.contains(document.activeElement)) dialog?.querySelector("button")?.focus();
  }

  /** @param {string} message */
  say(message, isProblem = false) {
    if (this.message.textContent !== message) this.message.textContent = message;
    this.message.classList.toggle("problem", isProblem);
  }
}
