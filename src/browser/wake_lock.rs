//! Keeps the screen on while a search plays, where the browser allows.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    type Sentinel;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

#[derive(Default)]
pub struct WakeLock {
    /// Kept as the request, since it may have to be released before it is granted.
    held: Option<JsFuture>,
}

impl WakeLock {
    pub fn set(&mut self, awake: bool) {
        if let Some(held) = self.held.take() {
            spawn_local(async move {
                if let Ok(sentinel) = held.await {
                    sentinel.unchecked_into::<Sentinel>().release();
                }
            });
        }
        if awake {
            self.held = request("screen").ok().map(JsFuture::from);
        }
    }
}
