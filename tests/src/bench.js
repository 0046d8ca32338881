// The benchmark's stopwatches. They run in the page, with dom.js in scope, so that no time of
// WebDriver's is counted. Times are in milliseconds.

/** @param {number} duration */
const sleep = (duration) => new Promise((resolve) => setTimeout(resolve, duration));

/** @param {string} name */
const click = (name) => /** @type {HTMLElement} */ (control(name)).click();

const verdict = () => document.querySelector("[data-verdict]")?.getAttribute("data-verdict") ?? "";

/**
 * From doing something to the frame that shows its result.
 * @param {() => void} act
 * @param {() => unknown} done
 */
async function time(act, done) {
  const start = performance.now();
  act();
  await changedUntil(done);
  await painted();
  return performance.now() - start;
}

/**
 * Placements a second, and the length of each frame, while the search plays.
 * @param {number} duration
 */
async function play(duration) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const frames = [];
  let last = await nextFrame();
  const [start, first] = [performance.now(), placements()];
  while (performance.now() - start < duration) {
    const now = await nextFrame();
    frames.push(now - last);
    last = now;
  }
  return [((placements() - first) * 1000) / (performance.now() - start), frames];
}

/**
 * Lets the search get up to speed, then times the next click as `window.pauseTime`.
 * @param {number} runUp
 */
async function awaitPause(runUp) {
  await sleep(runUp);
  const pauseTime = new Promise((resolve) => {
    /** @param {Event} release */
    const released = async ({ timeStamp }) => {
      await changedUntil(() => announced().includes("Paused"));
      await painted();
      resolve(performance.now() - timeStamp);
    };
    addEventListener("pointerup", released, { capture: true, once: true });
  });
  Object.assign(window, { pauseTime });
}

/** @param {number} count */
async function seek(count) {
  const times = [];
  for (let turn = 1; turn <= count; turn++) {
    const before = placements();
    // Steps of the golden ratio cover the timeline evenly, with long jumps both ways.
    const act = () => scrub((turn * 0.618034) % 1);
    times.push(await time(act, () => placements() !== before && !announced().includes("Skipping")));
  }
  return times;
}

/**
 * Times the puzzles that have neither a clash nor a single solution.
 * @param {string[]} puzzles
 */
async function findTypos(puzzles) {
  const offered = () => document.querySelector("button[aria-label^=Apply]");
  const quiet = () => /fewer than 17|Keep going/.test(document.body.textContent ?? "");
  const times = [];
  for (const puzzle of puzzles) {
    const done = () => digits() === puzzle && (offered() || verdict() === "unique" || quiet());
    const took = await time(() => hand("paste", puzzle), done);
    if (offered() && verdict() !== "clash") times.push(took);
    // A job that is cut short costs the next one a new worker.
    await sleep(30);
  }
  return times;
}

/**
 * @param {string} level
 * @param {number} count
 */
async function generate(level, count) {
  const times = [];
  while (times.length < count) {
    click("New");
    await painted();
    const before = digits();
    times.push(await time(() => click(level), () => digits() !== before));
    await changedUntil(() => announced().includes(`solution · ${level}`));
  }
  return times;
}

/**
 * Orders puzzles of the kind that the open dialog shows, if it reaches this level.
 * @param {string} level
 * @param {number} count
 */
async function generateKind(level, count) {
  const times = [];
  while (times.length < count && controls().some((one) => nameOf(one) === level)) {
    times.push(await time(() => click(level), () => inFront() === document.body));
    await changedUntil(() => announced().includes(`solution · ${level}`));
    for (const name of ["New", "Other kinds"]) {
      click(name);
      await painted();
    }
  }
  return times;
}

/**
 * From a tap on Explain to its first step, and to its last. The puzzle has been rated by then.
 * @param {string} puzzle
 */
async function explain(puzzle) {
  /** @param {string} name */
  const open = (name) => /** @type {HTMLElement} */ (control(name, "[role=tab]")).click();
  // Pasted in Explain, it would be explained at once.
  open("Solve");
  await painted();
  hand("paste", puzzle);
  await changedUntil(() => digits() === puzzle && announced().includes("One solution · "));
  await painted();
  const count = () => document.querySelector(".lesson h2 > :last-child")?.textContent ?? "";
  const start = performance.now();
  const first = await time(() => open("Explain"), count);
  await changedUntil(() => /\d$/.test(count()));
  await painted();
  return [first, performance.now() - start];
}

/**
 * Types one more clue into each puzzle, which has the whole of it checked again.
 * @param {string[]} samples puzzles as JSON, with their solutions
 */
async function typeClues(samples) {
  const times = [];
  for (const sample of samples) {
    const { givens, solution } = JSON.parse(sample);
    hand("paste", sample);
    await changedUntil(() => digits() === givens.replaceAll(".", "0") && announced().includes("solution · "));
    const at = givens.indexOf(".");
    const cell = /** @type {HTMLElement} */ (cells()[at]);
    cell.focus();
    await sleep(200);
    const type = () => cell.dispatchEvent(new KeyboardEvent("keydown", { key: solution[at], bubbles: true }));
    times.push(await time(type, () => digits()[at] === solution[at] && verdict() === "unique"));
  }
  return times;
}

/**
 * From dropping the photo that was kept for this, to its clues on the board.
 * @param {string} givens
 * @param {number} count
 * @param {boolean} isExpected whether the page hears of the file before it comes
 */
async function scan(givens, count, isExpected) {
  const photo = await (await caches.match("photo"))?.blob();
  const file = new File([(await photo?.arrayBuffer()) ?? ""], "photo.jpg", { type: "image/jpeg" });
  const clues = () => cells().map((cell) => (cell.matches(".given") ? cell.getAttribute("data-digit") : 0));
  const times = [];
  while (times.length < count) {
    if (isExpected) dispatchEvent(new Event("dragenter"));
    // About as long as it takes to choose a picture.
    await sleep(1500);
    times.push(await time(() => hand("drop", file), () => clues().join("") === givens));
    hand("paste", `${givens.slice(0, 27)}${"0".repeat(54)}`);
  }
  return times;
}
