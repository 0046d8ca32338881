// Draws a newspaper's page with puzzles on it, as a camera would see it.

/**
 * @typedef {object} Drawn
 * @property {string} givens a digit for each cell, with 0 for none; 81 of them, or 36
 * @property {string} [own] the same, for the digits in pen
 * @property {boolean} [cages] whether it has a killer's dashed cages and sums
 */

/**
 * @typedef {object} Drawing
 * @property {Drawn[]} grids side by side
 * @property {number} [width] in pixels
 * @property {number} [height]
 * @property {number} [turn] in degrees
 * @property {string} [type] of the file
 * @property {boolean} [grain] whether it has a camera's noise, which makes a JPEG as large as a real one
 */

/** The same at every run. */
function randomNumbers() {
  let state = 9;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/**
 * @param {Drawing} drawing
 * @returns {Promise<File>}
 */
async function drawPicture({ grids, width = 900, height = 1200, turn = 3, type = "image/jpeg", grain = false }) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const light = pen.createLinearGradient(0, 0, width, height);
  light.addColorStop(0, "#f1ede2");
  light.addColorStop(1, "#c4bdad");
  pen.fillStyle = light;
  pen.fillRect(0, 0, width, height);

  // From here on a grid is 900 wide, and the first one starts at the origin.
  const across = Math.max(grids.length, 1) * 1160 - 260;
  const scale = 0.8 * Math.min(width / across, height / 900);
  pen.translate(width / 2, height / 2);
  pen.rotate((turn * Math.PI) / 180);
  pen.scale(scale, scale);
  pen.translate(-across / 2, -450);
  drawColumns(pen);
  for (const grid of grids) {
    drawGrid(pen, grid);
    pen.translate(1160, 0);
  }
  pen.resetTransform();
  if (grain) drawGrain(pen);
  const blob = await new Promise((resolve) => canvas.toBlob(resolve, type, 0.9));
  return new File([blob], "picture", { type });
}

/** @param {CanvasRenderingContext2D} pen */
function drawColumns(pen) {
  const line = "Fill the grid so that every row, every column and every box holds each digit once. ".repeat(3);
  pen.fillStyle = "#2a2826";
  pen.font = "bold 84px serif";
  pen.fillText("Sudoku", 0, -40);
  pen.font = "30px serif";
  for (let row = 0; row < 8; row++) {
    for (const y of [965 + 40 * row, -160 - 40 * row]) pen.fillText(line.slice(11 * row), -200, y);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Drawn} grid
 */
function drawGrid(pen, { givens, own = "", cages = false }) {
  const size = Math.sqrt(givens.length);
  const side = 900 / size;
  const random = randomNumbers();
  pen.save();
  pen.fillStyle = pen.strokeStyle = "#201e1d";
  for (let line = 0; line <= size; line++) {
    const [down, across] = [3, size / 3].map((box) => (line % box ? 2 : 7));
    pen.fillRect(line * side - down / 2, -3, down, 906);
    pen.fillRect(-3, line * side - across / 2, 906, across);
  }
  pen.textAlign = "center";
  [...givens].forEach((clue, cell) => {
    pen.save();
    pen.translate(((cell % size) + 0.5) * side, (Math.floor(cell / size) + 0.5) * side);
    if (cages && (cell % size) % 2 === 0) {
      pen.setLineDash([8, 6]);
      pen.lineWidth = 2;
      pen.strokeRect(-41, -41, cell % size === 8 ? 82 : 182, 82);
      pen.font = "20px sans-serif";
      pen.fillText(String(5 + (cell % 11)), -27, -21);
    }
    pen.font = `${0.66 * side}px sans-serif`;
    if (clue !== "0") pen.fillText(clue, 0, 0.24 * side);
    else if (Number(own[cell])) drawByHand(pen, Number(own[cell]), random);
    pen.restore();
  });
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen at the middle of a cell
 * @param {number} digit
 * @param {() => number} random
 */
function drawByHand(pen, digit, random) {
  const strokes = [
    "M3-27Q2 0-2 27",
    "M-15-16C-8-34 20-28 13-8Q6 10-17 26Q2 22 20 25",
    "M-14-22C10-36 26-10-3-2C28-2 18 38-16 22",
    "M-6-28L-18 8L20 6M9-16L6 29",
    "M17-27L-10-25L-13-3C24-14 26 36-16 23",
    "M11-28C-20-14-24 27 0 27C22 25 20-8-14 8",
    "M-18-24L17-26Q2 0-3 29",
    "M12-22C-6-38-28-14 0-2C28 12 10 32-6 26C-30 16 16-6 12-22",
    "M14-21C-10-40-30 4 0 0Q12-4 14-21Q14 8 7 29",
  ];
  pen.rotate(0.25 * (random() - 0.4));
  pen.translate(8 * (random() - 0.5), 8 * (random() - 0.5));
  Object.assign(pen, { strokeStyle: "#2743a6", lineWidth: 4, lineCap: "round", lineJoin: "round" });
  pen.stroke(new Path2D(strokes[digit - 1]));
}

/** @param {CanvasRenderingContext2D} pen */
function drawGrain(pen) {
  const random = randomNumbers();
  const pixels = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  for (let at = 0; at < pixels.data.length; at += 4) {
    const noise = 16 * (random() - 0.5);
    for (let colour = 0; colour < 3; colour++) pixels.data[at + colour] += noise;
  }
  pen.putImageData(pixels, 0, 0);
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function inBase64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1]);
    reader.readAsDataURL(file);
  });
}
