// What shows before the wasm has arrived: the chosen theme, and a link's clues or else the greeting.
// It decides whether the page is embedded, and checks nothing. The app reads the link again, and says what is wrong with it.
"use strict";

(() => {
  const ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  const CAGES = 16;

  /**
   * @typedef {object} Clues
   * @property {number} side
   * @property {number} boxRows 0 for a jigsaw
   * @property {string[]} givens one for each cell, empty for a blank
   * @property {number[]} sums at the first cell of each cage
   */

  /**
   * Reads a code as docs/formats.md describes it.
   * @param {string} code
   * @returns {Clues | undefined}
   */
  function decode(code) {
    const numbers = (code.slice(1).match(/[m-z]{0,4}[^m-z]/g) ?? []).map((number) =>
      [...number].map((symbol) => ALPHABET.indexOf(symbol)).reduce((sum, it) => (it < 48 ? sum * 48 + it : sum * 14 + it - 48), 0),
    );
    const next = () => numbers.shift() ?? 0;
    const [side, boxRows, symbols, parts] = [next(), next(), next(), next()];
    if (side < 4 || side > 16) return undefined;
    /** @param {number} digit */
    const symbol = (digit) => [ALPHABET[digit], `${digit}`, ALPHABET[digit - 1], ALPHABET[digit + 9]][symbols];
    const givens = Array(side * side).fill("");
    for (let at = 0; at < givens.length; ) {
      const number = next();
      if (number > 16) at += number - 16;
      else givens[at++] = number ? symbol(number) : "";
    }
    if (!boxRows) givens.forEach(next);
    const sums = givens.map(() => (parts & CAGES && next() === 1 ? next() : 0));
    return { side, boxRows, givens, sums };
  }

  /** @returns {Clues | undefined} */
  function cluesOfLink() {
    const query = new URLSearchParams(location.search);
    const [line, code] = [query.get("p") ?? "", query.get("k")];
    if (code) return decode(code);
    if (!/^[\d.]{81}$/.test(line)) return undefined;
    return { side: 9, boxRows: 3, givens: [...line].map((digit) => digit.replace(/[0.]/, "")), sums: [] };
  }

  function paint() {
    const board = /** @type {HTMLElement | null} */ (document.querySelector(".outline"));
    if (!board) return;
    board.nextElementSibling?.toggleAttribute("hidden", !!location.search);
    const clues = cluesOfLink();
    if (!clues) return;
    const { side, boxRows, givens, sums } = clues;
    board.closest(".app")?.setAttribute("data-side", `${side}`);
    board.closest(".app")?.toggleAttribute("data-three-rows", side > 13);
    board.style.setProperty("--box-rows", `${boxRows || side}`);
    board.style.setProperty("--box-columns", `${side / (boxRows || 1)}`);
    givens.forEach((textContent, at) => {
      const cell = Object.assign(document.createElement("span"), { className: "cell given", textContent });
      if (sums[at]) cell.dataset.sum = `${sums[at]}`;
      board.append(cell);
    });
  }

  const root = document.documentElement;
  const embedded = root.toggleAttribute("data-embed", /[?&]embed(=1)?(&|$)/.test(location.search));
  try {
    const theme = new URLSearchParams(embedded ? location.search : (localStorage.getItem("ninefold.2.settings") ?? "")).get("theme");
    if (theme) root.dataset.theme = theme;
  } catch {
    // Where storage is blocked, no theme has been kept.
  }
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", paint);
  else paint();
})();
