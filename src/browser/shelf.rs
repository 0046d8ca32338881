//! Keeps the text of the latest list in IndexedDB, as it may be larger than all of local storage.

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};
use yew::Callback;

use super::window;
use crate::model::{Action, import};

const DATABASE: &str = "ninefold";
const STORE: &str = "texts";
const KEY: &str = "list";

/// If this fails the list still lasts as long as the page, and [`recall`] finds that it is gone.
pub fn keep(text: &[u8]) {
    let text = Uint8Array::from(text);
    spawn_local(async move {
        if let Ok(store) = open().await {
            let _ = store.put_with_key(&text, &KEY.into());
        }
    });
}

pub fn recall(send: Callback<Action>) {
    let fetch = async { result(&open().await?.get(&KEY.into())?).await?.dyn_into::<Uint8Array>() };
    spawn_local(async move {
        let text = fetch.await.ok().map(|text| text.to_vec());
        send.emit(Action::Import(import::Command::Recalled(text)));
    });
}

async fn open() -> Result<IdbObjectStore, JsValue> {
    let opening = window().indexed_db()?.ok_or(JsValue::NULL)?.open(DATABASE)?;
    let created = opening.clone();
    let create = Closure::once_into_js(move || {
        if let Ok(database) = created.result() {
            let _ = database.unchecked_into::<IdbDatabase>().create_object_store(STORE);
        }
    });
    opening.set_onupgradeneeded(Some(create.unchecked_ref()));
    let database: IdbDatabase = result(&opening).await?.unchecked_into();
    let transaction = database.transaction_with_str_and_mode(STORE, IdbTransactionMode::Readwrite);
    // It closes once the transaction is over, so that no open tab holds up a later build's upgrade.
    database.close();
    transaction?.object_store(STORE)
}

async fn result(request: &IdbRequest) -> Result<JsValue, JsValue> {
    let answered = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    JsFuture::from(answered).await?;
    request.result()
}
