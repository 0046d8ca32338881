//! Keeps the screen on while a search plays, where the browser allows.

use std::cell::Cell;
use std::rc::Rc;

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

/// One request for the lock.
#[derive(Default)]
struct Claim {
    granted: Cell<Option<Sentinel>>,
    refused: Cell<bool>,
}

/// The claim is dropped, and so released, once it has been answered and is no longer wanted.
impl Drop for Claim {
    fn drop(&mut self) {
        if let Some(sentinel) = self.granted.take() {
            sentinel.release();
        }
    }
}

#[derive(Default)]
pub struct WakeLock {
    claim: Option<Rc<Claim>>,
}

impl WakeLock {
    pub fn set(&mut self, awake: bool) {
        self.claim = None;
        if awake && let Ok(answer) = request("screen") {
            let claim = Rc::clone(self.claim.insert(Rc::default()));
            spawn_local(async move {
                match JsFuture::from(answer).await {
                    Ok(sentinel) => claim.granted.set(Some(sentinel.unchecked_into())),
                    Err(_) => claim.refused.set(true),
                }
            });
        }
    }

    /// WebKit grants a first lock only after a tap, so a link that plays by itself is refused.
    pub fn ask_again(&mut self) {
        if self.claim.as_ref().is_some_and(|claim| claim.refused.get()) {
            self.set(true);
        }
    }
}
