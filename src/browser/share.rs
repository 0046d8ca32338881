//! The share sheet and the clipboard.

use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::Callback;

use crate::model::Action;

// Declared here because web-sys assumes that these exist; on many browsers they do not.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &Object) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_clipboard(text: &str) -> Result<Promise, JsValue>;
}

/// Offers the link to the share sheet, or else copies it. A copy can be made again, but a sheet
/// would cover the switches, so that waits until the link is `settled`.
pub fn share(link: String, settled: bool, send: Callback<Action>) {
    let has_sheet = Reflect::has(&super::window().navigator(), &"share".into()).unwrap_or(false);
    if has_sheet && !settled {
        return;
    }
    let data = Object::new();
    let _ = Reflect::set(&data, &"title".into(), &"A Sudoku on Ninefold".into());
    let _ = Reflect::set(&data, &"url".into(), &link.as_str().into());
    // Asked for at once, not in the task: browsers allow these only during the tap.
    let Ok(sheet) = open_share_sheet(&data) else { return copy(link, "Link", send) };
    spawn_local(async move {
        if let Err(error) = JsFuture::from(sheet).await {
            let name = Reflect::get(&error, &"name".into()).unwrap_or_default();
            if name != "AbortError" {
                copy(link, "Link", send);
            }
        }
    });
}

pub fn copy(text: String, what: &'static str, send: Callback<Action>) {
    let writing = write_clipboard(&text);
    spawn_local(async move {
        let copied = match writing {
            Ok(promise) => JsFuture::from(promise).await.is_ok(),
            Err(_) => false,
        };
        send.emit(Action::Notice(if copied {
            format!("{what} copied")
        } else {
            "This browser does not allow copying. Select the text and copy it yourself.".into()
        }));
    });
}
