// What another app has shared with the installed one. The service worker has put it in a cache.

/** The picture or the text, once only. It is an empty picture if nothing arrived. */
export async function collectShared() {
  const cacheName = `ninefold-shared ${new URL("./", location.href)}`;
  const response = await caches.match("shared", { cacheName });
  const content = await response?.blob();
  // Copied first, as the blob may be read from the cache's own file.
  const bytes = await content?.arrayBuffer();
  await caches.delete(cacheName);
  return new File([bytes ?? ""], "shared", { type: bytes?.byteLength ? content?.type : "image/png" });
}
