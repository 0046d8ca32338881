//! Local storage, which may be blocked or full.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Storage;

use super::{is_embedded, window};
use crate::model::Action;
use crate::model::storage::{Change, PREFIX, Record};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
}

/// An embedded page has no business with its reader's games.
fn storage() -> Option<Storage> {
    if is_embedded() {
        return None;
    }
    window().local_storage().ok()?
}

/// All of our records, or nothing if storage is blocked.
pub fn read() -> Option<Vec<Record>> {
    let storage = storage()?;
    let mut records = Vec::new();
    for index in 0..storage.length().ok()? {
        if let Some(key) = storage.key(index).ok()?.filter(|key| key.starts_with(PREFIX)) {
            records.push(Record { value: storage.get_item(&key).ok()?.unwrap_or_default(), key });
        }
    }
    Some(records)
}

/// Makes each change that storage will take, and says how that went.
pub fn write(mut changes: Vec<Change>) -> Action {
    let (storage, count) = (storage(), changes.len());
    changes.retain(|Change { key, value }| match (&storage, value) {
        (Some(storage), Some(value)) => storage.set_item(key, value).is_ok(),
        (Some(storage), None) => storage.remove_item(key).is_ok(),
        (None, _) => false,
    });
    Action::Saved { refused: changes.len() < count, taken: changes }
}

/// Asks that the storage outlive a shortage of space. A refusal changes nothing that we do.
pub fn ask_to_keep() {
    if let Ok(answer) = persist() {
        spawn_local(async move { drop(JsFuture::from(answer).await) });
    }
}
