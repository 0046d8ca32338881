// Starts the worker's wasm.
"use strict";

importScripts("worker.js");

wasm_bindgen({ module_or_path: "worker_bg.wasm" }).catch((error) =>
  // The page hears of a worker's uncaught exceptions, but not of its rejected promises.
  setTimeout(() => {
    throw error;
  }),
);
