// In scope for every script that the tests run in the page. Things are found as a person or a
// screen reader finds them: by role and by name.

/** @param {Element} element */
function isShown(element) {
  return element.checkVisibility({ visibilityProperty: true });
}

/** What a person can reach: the open dialog, or else the page. */
function inFront() {
  return document.querySelector("dialog[open]") ?? document.body;
}

/**
 * @param {Node} node
 * @returns {string}
 */
function wordsIn(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  return node.matches("[aria-hidden=true]") ? "" : [...node.childNodes].map(wordsIn).join(" ");
}

/** @param {Element} element */
function nameOf(element) {
  const label = /** @type {HTMLInputElement} */ (element).labels?.[0] ?? element;
  return (element.getAttribute("aria-label") ?? wordsIn(label)).replace(/\s+/g, " ").trim();
}

/** The controls that can be used now. */
function controls() {
  const all = inFront().querySelectorAll("button, a[href], input, select, textarea, summary, [role=tab]");
  return [...all].filter((control) => isShown(control) && !control.matches(":disabled, [aria-disabled=true]"));
}

/**
 * The control with this name or, failing that, the first whose name begins with it.
 * @param {string} name
 * @param {string} kind a selector
 */
function control(name, kind = ":not([role=tab])") {
  const ofKind = controls().filter((control) => control.matches(kind));
  const found = ofKind.find((one) => nameOf(one) === name) ?? ofKind.find((one) => nameOf(one).startsWith(name));
  if (!found) throw new Error(`no "${name}" among: ${ofKind.map(nameOf).join(" | ")}`);
  return found;
}

/**
 * The middle of an element, or of an option's list, once that is in view.
 * @param {Element} element
 */
function middleOf(element) {
  const target = element.closest("select") ?? element;
  target.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = target.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * Has `isClickAwaited` hold until the page has dealt with the next click. An option gets none.
 * @param {Element} element
 */
function awaitClickOn(element) {
  Object.assign(window, { isClickAwaited: !element.matches("option") });
  const heard = () => setTimeout(() => Object.assign(window, { isClickAwaited: false }));
  addEventListener("click", heard, { capture: true, once: true });
}

function cells() {
  return [...document.querySelectorAll("[role=grid] [role=gridcell]")];
}

function digits() {
  return cells()
    .map((cell) => cell.getAttribute("data-digit"))
    .join("");
}

function placements() {
  return Number(document.querySelector("[data-placements]")?.getAttribute("data-placements") ?? -1);
}

/**
 * Fires a paste or a drop where the focus is.
 * @param {"paste" | "drop"} type
 * @param {string | File} content
 */
function hand(type, content) {
  const data = new DataTransfer();
  if (content instanceof File) data.items.add(content);
  else data.setData("text/plain", content);
  const event = new Event(type, { bubbles: true, cancelable: true, composed: true });
  // Firefox drops the data that a script gives to the constructors of these events.
  Object.defineProperty(event, type === "paste" ? "clipboardData" : "dataTransfer", { value: data });
  document.activeElement?.dispatchEvent(event);
}

/** @param {number} fraction of the timeline's length */
function scrub(fraction) {
  const timeline = /** @type {HTMLInputElement} */ (control("Timeline"));
  timeline.value = String(fraction * Number(timeline.max));
  timeline.dispatchEvent(new Event("input", { bubbles: true }));
}

/** What a screen reader reads out when it changes. */
function announced() {
  const regions = document.querySelectorAll("[aria-live], [role=status], [role=alert]");
  return [...regions].map((region) => region.textContent).join(" ");
}

/** Resolves once the next frame has been painted. */
function painted() {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/**
 * Resolves as soon as a change to the page makes `holds` true.
 * @param {() => unknown} holds
 */
function changedUntil(holds) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(check);
    function check() {
      if (holds()) resolve(observer.disconnect());
    }
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    check();
  });
}
