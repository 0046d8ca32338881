//! Local storage, which may be blocked or full.

use web_sys::Storage;

use super::window;
use crate::model::storage::{PREFIX, Record};

fn storage() -> Option<Storage> {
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

/// Says whether the record was stored.
pub fn write(record: &Record) -> bool {
    storage().is_some_and(|storage| storage.set_item(&record.key, &record.value).is_ok())
}
