// Making elements.

/** @typedef {import("./types").Point} Point */

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(name, className, ...children) {
  const made = document.createElement(name);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} label
 * @param {() => void} action
 */
export function button(label, action, className = "") {
  const made = element("button", className, label);
  made.addEventListener("click", action);
  return made;
}

/** @param {ImageData} pixels */
export function canvasOf(pixels) {
  const canvas = Object.assign(element("canvas", ""), { width: pixels.width, height: pixels.height });
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas;
}

/** A layer of outlines over a picture. */
export class Outlines {
  constructor() {
    const svg = "http://www.w3.org/2000/svg";
    this.path = document.createElementNS(svg, "path");
    this.element = document.createElementNS(svg, "svg");
    this.element.setAttribute("aria-hidden", "true");
    this.element.append(this.path);
  }

  /**
   * @param {{ width: number, height: number }} picture
   * @param {Point[][]} grids the corners of each
   */
  draw({ width, height }, grids) {
    this.element.setAttribute("viewBox", `0 0 ${width} ${height}`);
    const outlines = grids.map((corners) => `M${corners.map(({ x, y }) => `${x} ${y}`).join("L")}z`);
    this.path.setAttribute("d", outlines.join(""));
  }
}
