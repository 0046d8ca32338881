// A browser compiles wasm for speed only once it has run. So a worker that is still waiting for its
// first picture reads a drawn one, which halves the time of the real one.

const CELL = 64;
const SIDE = 11 * CELL;

/** @param {import("./types").Wasm} wasm */
export function rehearse(wasm) {
  const context = new OffscreenCanvas(SIDE, SIDE).getContext("2d", { willReadFrequently: true });
  if (!context) return;
  context.fillStyle = "#fff";
  context.fillRect(0, 0, SIDE, SIDE);
  context.fillStyle = "#000";
  context.font = `${0.7 * CELL}px sans-serif`;
  for (let cell = 0; cell < 81; cell++) {
    const [x, y] = [(1 + (cell % 9)) * CELL, (1 + Math.floor(cell / 9)) * CELL];
    context.strokeRect(x, y, CELL, CELL);
    if (cell % 4 === 0) context.fillText(String(1 + (cell % 9)), x + 0.3 * CELL, y + 0.75 * CELL);
  }
  wasm.read(SIDE, new Uint8Array(context.getImageData(0, 0, SIDE, SIDE).data.buffer), new Float32Array());
}
