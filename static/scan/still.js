// A picture that has been taken: with its grids to choose from, or with four corners to drag.

import { Outlines, button, canvasOf, element } from "./dom.js";

/** @typedef {import("./types").Point} Point */

const CORNER_NAMES = ["Top left", "Top right", "Bottom right", "Bottom left"];
/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** How far an arrow key moves a corner, as a share of the picture's longer side. */
const STEP = 0.01;

/** @param {ImageData} picture */
function still(picture) {
  const outlines = new Outlines();
  const canvas = canvasOf(picture);
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", "Your picture");
  const frame = element("div", "scan-frame", canvas, outlines.element);
  frame.style.setProperty("--shape", String(picture.width / picture.height));
  /** @type {(control: HTMLElement, point: Point) => void} */
  const place = (control, { x, y }) => {
    control.style.left = `${(100 * x) / picture.width}%`;
    control.style.top = `${(100 * y) / picture.height}%`;
  };
  return { view: element("div", "scan-view", frame), frame, outlines, place };
}

/**
 * The picture with its grids outlined and, if there are several, a button on each.
 * @param {import("./types").Scan} scan
 * @param {(reading: import("./types").Reading) => void} choose
 * @param {import("./types").Reading} [current] the one on the board
 */
export function withGrids({ picture, readings }, choose, current) {
  const { view, frame, outlines, place } = still(picture);
  outlines.draw(picture, readings.map(({ corners }) => corners));
  if (readings.length < 2) return view;
  readings.forEach((reading, index) => {
    const choice = button(reading === current ? "✓" : "Use", () => choose(reading), `scan-grid ${reading === current ? "" : "primary"}`);
    choice.setAttribute("aria-pressed", String(reading === current));
    choice.setAttribute("aria-label", `Use grid ${index + 1}`);
    place(choice, middle(reading.corners));
    frame.append(choice);
  });
  return view;
}

/**
 * The picture with four handles, and the corners that those move.
 * @param {ImageData} picture
 * @param {Point[]} start
 */
export function withCorners(picture, start = centredSquare(picture)) {
  const { view, frame, outlines, place } = still(picture);
  const corners = clockwise(start);
  CORNER_NAMES.forEach((name, index) => {
    const handle = element("button", "scan-corner");
    handle.setAttribute("aria-label", `${name} corner: move it with the arrow keys`);
    /** @param {Point} to */
    const move = ({ x, y }) => {
      corners[index] = { x: within(x, picture.width), y: within(y, picture.height) };
      place(handle, corners[index]);
      outlines.draw(picture, [clockwise(corners)]);
    };
    handle.onpointerdown = (press) => {
      // It moves with the finger and not to it, so that the finger need not hide the corner.
      const [from, scale] = [corners[index], picture.width / frame.clientWidth];
      handle.setPointerCapture(press.pointerId);
      handle.onpointermove = ({ clientX, clientY }) =>
        move({ x: from.x + (clientX - press.clientX) * scale, y: from.y + (clientY - press.clientY) * scale });
    };
    handle.onpointerup = handle.onpointercancel = () => (handle.onpointermove = null);
    handle.onkeydown = (key) => {
      const way = ARROWS[key.key];
      if (!way) return;
      key.preventDefault();
      const step = STEP * Math.max(picture.width, picture.height) * (key.shiftKey ? 5 : 1);
      move({ x: corners[index].x + way.x * step, y: corners[index].y + way.y * step });
    };
    move(corners[index]);
    frame.append(handle);
  });
  return { view, corners };
}

/** @type {(value: number, most: number) => number} */
const within = (value, most) => Math.min(Math.max(value, 0), most);

/** @param {Point[]} corners */
function middle(corners) {
  return corners.reduce((sum, { x, y }) => ({ x: sum.x + x / 4, y: sum.y + y / 4 }), { x: 0, y: 0 });
}

/**
 * From the top left of the picture, whichever way up the grid is.
 * @param {Point[]} corners
 */
function clockwise(corners) {
  const centre = middle(corners);
  /** @param {Point} corner */
  const angle = ({ x, y }) => Math.atan2(y - centre.y, x - centre.x);
  return [...corners].sort((one, other) => angle(one) - angle(other));
}

/** @param {ImageData} picture */
function centredSquare({ width, height }) {
  const half = 0.35 * Math.min(width, height);
  return [-half, half].flatMap((x) => [-half, half].map((y) => ({ x: width / 2 + x, y: height / 2 + y })));
}
