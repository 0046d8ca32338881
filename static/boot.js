// Starts the app: picks the build that this browser can run, and speaks up when the app cannot.
"use strict";

(() => {
  const root = document.documentElement;
  /** The folder of this build, relative to the page. `trunk serve` has none. */
  const build = root.dataset.build;
  const home = build ? `${build}/` : "";

  /** A module with one function that returns `i8x16.splat(0)`. */
  const SIMD_PROBE = new Uint8Array([
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
  ]);
  const EMPTY_MODULE = SIMD_PROBE.slice(0, 8);
  const TIME_TO_READ_MS = 2500;
  const LEAST_IN_VIEW = 0.1;
  const FIRST_RETRY_MS = 1000;
  const LONGEST_RETRY_MS = 15000;

  const parsed = new Promise((resolve) =>
    document.readyState === "loading" ? addEventListener("DOMContentLoaded", resolve) : resolve(0),
  );
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const isEmbedded = () => root.hasAttribute("data-embed");
  let stopped = false;
  let touched = false;

  /**
   * Replaces the app with a message. Only the first is shown: later failures follow from it.
   * @param {string} text
   * @param {Record<string, string>} [links] addresses by their labels
   */
  async function stop(text, links = {}) {
    if (stopped) return;
    stopped = true;
    await parsed;
    const message = document.createElement("p");
    message.className = "fatal";
    message.setAttribute("role", "alert");
    message.append(text);
    for (const [label, href] of Object.entries(links)) {
      const link = Object.assign(document.createElement("a"), { href, textContent: label });
      message.append(document.createElement("br"), link);
    }
    const main = document.createElement("main");
    main.append(message);
    document.getElementById("app")?.replaceWith(main);
  }

  /** The puzzle is in the address and progress is in storage, so a reload loses nothing. */
  function recover() {
    if (stopped) return;
    // A page that fails by itself after a reload would do so after the next one too.
    if (touched || (load && load.type !== "reload")) {
      stop("Something went wrong. Your puzzle is kept, and Ninefold is starting again…");
      setTimeout(() => location.reload(), TIME_TO_READ_MS);
    } else if (isEmbedded()) {
      stop("Something went wrong, and starting again did not help.");
    } else {
      const puzzle = [...new URLSearchParams(location.search)].find(([name, value]) => value && /^[pk]$/.test(name));
      stop("Something went wrong, and starting again did not help. Your puzzle and progress are kept.", {
        ...(puzzle && { "Open the puzzle": `?${new URLSearchParams([puzzle])}` }),
        "Start with an empty board": "?new",
      });
    }
  }

  function mayRunWasm() {
    try {
      return !!new WebAssembly.Instance(new WebAssembly.Module(EMPTY_MODULE));
    } catch {
      return false;
    }
  }

  /**
   * One promise for all, so that pictures are taken in the order in which they came.
   * @type {Promise<typeof import("./scan/main.js")> | undefined}
   */
  let importing;
  const scanner = () => (importing = importing ?? import(new URL(`${home}scan/main.js`, location.href).href));

  /** Fetches the code for pictures when it is first needed. */
  function awaitPictures() {
    customElements.define(
      "ninefold-scanner",
      class extends HTMLElement {
        connectedCallback() {
          scanner()
            .then((scan) => scan.open(this))
            .catch(() => {
              // A browser remembers a failed import for as long as the page lives.
              const link = Object.assign(document.createElement("a"), { href: "", textContent: "Try again" });
              link.className = "button";
              this.replaceChildren("The scanner could not be loaded. Check your connection.", link);
              this.setAttribute("role", "alert");
            });
        }
        disconnectedCallback() {
          this.dispatchEvent(new Event("close"));
        }
      },
    );
    // The reader can load while the person is choosing a file, or dragging one.
    const prepare = () => scanner().then((scan) => scan.prepare(), console.warn);
    addEventListener("click", ({ target }) => /** @type {HTMLInputElement} */ (target).type === "file" && prepare());
    addEventListener("dragenter", prepare);
    addEventListener("ninefold-picture", (event) =>
      scanner().then((scan) => scan.take(/** @type {CustomEvent<File>} */ (event).detail), console.warn),
    );
  }

  /** @param {string} query as it was when the page opened */
  async function takeWaitingPicture(query) {
    if (query === "?shared") await (await scanner()).takeShared();
    else if (load?.type !== "navigate" && sessionStorage["ninefold.review"]) await (await scanner()).resume();
  }

  /** Under `trunk serve` the page links them itself. */
  function addLateStyles() {
    if (!build) return undefined;
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `${home}worker-style.css` });
    return new Promise((resolve, reject) => {
      link.onload = resolve;
      link.onerror = (error) => (link.remove(), reject(error));
      document.head.append(link);
    });
  }

  /**
   * Adds the app's late code, which src/late.rs describes. Its functions go into the app's table.
   * @param {string} address
   * @param {WebAssembly.ModuleImports} app what the first file exports
   */
  async function addLateCode(address, app) {
    const code = await (await fetch(address)).arrayBuffer();
    await WebAssembly.instantiate(code, { primary: app });
  }

  /**
   * Tries until it succeeds. Meanwhile the board works, and a job that waits too long says so.
   * @param {() => unknown} load
   */
  async function persist(load) {
    for (let pause = FIRST_RETRY_MS; ; pause = Math.min(2 * pause, LONGEST_RETRY_MS)) {
      try {
        return await load();
      } catch (error) {
        console.warn(error);
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
  }

  /** An embedded search waits while it is out of sight, or it would be over before its reader came. */
  function noteWhenAway() {
    /** @param {IntersectionObserverEntry[]} entries */
    const note = (entries) => {
      for (const entry of entries) root.toggleAttribute("data-away", entry.intersectionRatio < LEAST_IN_VIEW);
      dispatchEvent(new Event("visibilitychange"));
    };
    root.toggleAttribute("data-away");
    new IntersectionObserver(note, { threshold: LEAST_IN_VIEW }).observe(root);
  }

  async function start() {
    // Safari 15 runs wasm only under 'unsafe-eval'. It gets compat.html, this same page with that
    // wider policy, so that every other browser can keep the strict one.
    const compat = /\/compat(\.html)?$/.test(location.pathname);
    if (compat) history.replaceState(null, "", `./${location.search}`);
    // A link to the address that is already open keeps the entry's state, but is a new visit.
    else if (history.state && load?.type === "navigate") history.replaceState(null, "");
    if (!mayRunWasm()) {
      if (build && !compat && typeof WebAssembly === "object") {
        return location.replace(`compat.html${location.search}`);
      }
      return stop(
        "Ninefold needs WebAssembly, which this browser lacks or has switched off, as Lockdown Mode does. " +
          "Allow it for this page, or open the link in another browser.",
      );
    }

    const simd = WebAssembly.validate(SIMD_PROBE);
    const folder = home + (simd ? "" : "no-simd/");
    root.dataset.worker = `${folder}worker-boot.js`;
    const styles = isEmbedded() && persist(addLateStyles);
    const [wasm, app] = await Promise.all([
      fetch(`${folder}ninefold-web_bg.wasm`),
      import(new URL(`${folder}ninefold-web.js`, location.href).href),
      parsed,
    ]);
    const query = location.search;
    if (isEmbedded()) noteWhenAway();
    else awaitPictures();
    const exports = await app.default({ module_or_path: wasm });
    const isSplit = root.hasAttribute("data-split");
    const late = [() => styles || addLateStyles(), () => isSplit && addLateCode(`${folder}worker-page.wasm`, exports)];
    Promise.all(late.map(persist)).then(() => dispatchEvent(new Event("ninefold-late")));
    // A reader of someone else's page has not asked for the whole site.
    if (isEmbedded()) return;
    takeWaitingPicture(query).catch(console.warn);

    // Last, so that saving the site never competes with showing it. Without it all still works online.
    if (build) navigator.serviceWorker?.register(`service-worker.js${simd ? "" : "?no-simd"}`).catch(console.warn);
  }

  /** @param {unknown} error */
  const isTrap = (error) => error instanceof Error && error.name === "RuntimeError";

  for (const input of ["pointerdown", "keydown"]) addEventListener(input, () => (touched = true), true);
  addEventListener("ninefold-panic", (event) => {
    console.error(/** @type {CustomEvent<string>} */ (event).detail);
    recover();
  });
  addEventListener("error", (event) => isTrap(event.error) && recover());
  addEventListener("unhandledrejection", (event) => isTrap(event.reason) && recover());

  start().catch((error) => {
    console.error(error);
    if (isTrap(error)) recover();
    else stop("Ninefold could not be loaded. Check your connection.", { "Try again": `./${location.search}` });
  });
})();
