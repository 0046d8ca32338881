//! The address bar.

use gloo_timers::callback::Interval;
use wasm_bindgen::JsValue;

use super::window;

const RETRY_MS: u32 = 1_000;

/// The query, with its `?`, or nothing.
pub fn query() -> String {
    window().location().search().unwrap_or_default()
}

/// The page's address up to its query.
pub fn site() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

#[derive(Default)]
pub struct Address {
    retry: Option<Interval>,
}

impl Address {
    /// Browsers refuse or ignore a burst of changes, so the latest is tried until it holds.
    pub fn write(&mut self, query: String, new_entry: bool) {
        self.retry = None;
        if !try_write(&query, new_entry) {
            // Once the address has changed, by a retry or by Back, there is no more to do.
            let stale = self::query();
            let retry = move || {
                if self::query() == stale {
                    try_write(&query, new_entry);
                }
            };
            self.retry = Some(Interval::new(RETRY_MS, retry));
        }
    }
}

fn try_write(wanted: &str, new_entry: bool) -> bool {
    if query() != wanted
        && let Ok(history) = window().history()
    {
        let url = site() + wanted;
        let _ = if new_entry {
            history.push_state_with_url(&JsValue::NULL, "", Some(&url))
        } else {
            history.replace_state_with_url(&JsValue::NULL, "", Some(&url))
        };
    }
    query() == wanted
}
