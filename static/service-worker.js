// Keeps the site working offline.
//
// A page names one build's folder, and a folder never changes, so two builds cannot mix. The page
// comes from the network when that answers in time, and so an update shows at the next load. Older
// builds stay saved until no tab can be using them, because a tab may restart its worker at any time.
"use strict";

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Filled in by scripts/lib/pack: the build's folder, and every file in it. */
const BUILD = "__BUILD__";
const BUILT = "__FILES__".split(" ");

const NO_SIMD = "no-simd/";
const HAS_SIMD = location.search !== "?no-simd";
const FOLDER = HAS_SIMD ? BUILD : `${BUILD}/no-simd`;
/** @param {string} file */
const isForThisBrowser = (file) => (HAS_SIMD ? !file.startsWith(NO_SIMD) : !BUILT.includes(NO_SIMD + file));
const FILES = [
  ...BUILT.filter(isForThisBrowser).map((file) => `${BUILD}/${file}`),
  "manifest.webmanifest",
  "icons/icon.svg",
];
const PATIENCE_MS = 1500;

// Other sites, and other copies of this one, may share the origin and so the caches.
const { scope } = service.registration;
const PREFIX = `ninefold ${scope} `;
const CACHE = PREFIX + FOLDER;

/** This site's caches, oldest first. */
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** Saves this build. Its pages go last, so a cache that holds a page holds all that the page needs. */
async function save() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  for (const page of ["compat.html", "./"]) {
    const html = await (await fetch(page, { cache: "no-cache" })).text();
    if (!html.includes(BUILD)) throw new Error(`${page} is not the page of ${BUILD}`);
    await cache.put(page, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  }
}

/** Runs once the tabs of the previous service worker have all closed. */
async function takeOver() {
  const names = await ownCaches();
  const own = names.indexOf(CACHE);
  // A newer cache is that of an update on its way, or else of a build that the host has withdrawn.
  const { installing, waiting } = service.registration;
  const unused = names.filter((_, index) => index < own || (index > own && own >= 0 && !installing && !waiting));
  await Promise.all(unused.map((name) => caches.delete(name)));
  await service.clients.claim();
}

/**
 * The newest saved copy. A worker's script may be asked for with a query.
 * @param {RequestInfo} request
 */
async function saved(request) {
  for (const cacheName of (await ownCaches()).reverse()) {
    const response = await caches.match(request, { cacheName, ignoreVary: true, ignoreSearch: true });
    if (response) return response;
  }
  return undefined;
}

/**
 * @param {Request} request
 * @param {string} page the name under which this page is saved
 */
async function freshOrSaved(request, page) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  /** @type {Response | undefined} */
  const response = await Promise.race([
    fresh.catch(() => undefined),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  if (response && response.status < 400) return response;
  return (await saved(page).catch(() => undefined)) ?? fresh;
}

/**
 * Puts what another app has shared where scan/shared.js finds it, and opens the page.
 * @param {Request} request
 */
async function receive(request) {
  try {
    const form = await request.formData();
    const file = form.getAll("file").find((file) => file instanceof File && file.size > 0);
    const text = [form.get("text"), form.get("url")].filter(Boolean).join("\n");
    await (await caches.open(`ninefold-shared ${scope}`)).put("shared", new Response(file ?? text));
  } catch (error) {
    // The page then finds nothing, and says so.
    console.warn(error);
  }
  return Response.redirect(`${scope}?shared`, 303);
}

service.addEventListener("install", (event) => event.waitUntil(save()));
service.addEventListener("activate", (event) => event.waitUntil(takeOver()));
service.addEventListener("fetch", (event) => {
  const { request } = event;
  // The manifest's share target. It is answered here, so nothing that is shared reaches the host.
  if (request.method === "POST" && request.url === `${scope}share`) return event.respondWith(receive(request));
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  if (request.mode !== "navigate") {
    const copy = saved(request).catch(() => undefined);
    event.respondWith(copy.then((response) => response ?? fetch(request)));
  } else if (path === "" || path === "index.html") {
    event.respondWith(freshOrSaved(request, "./"));
  } else if (path === "compat.html") {
    event.respondWith(freshOrSaved(request, path));
  } else if (path === "licences.txt") {
    event.respondWith(freshOrSaved(request, `${BUILD}/worker-licences.txt`));
  }
});
