//! Files in and out.

use js_sys::{Array, Uint8Array};
use ninefold_engine::format::MAX_BYTES;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlElement,
    HtmlImageElement, Url,
};
use yew::Callback;

use super::{announce, document};
use crate::late;
use crate::model::{Action, Dialog, import};

/// The side of a saved picture, in pixels.
const PICTURE_SIZE: u32 = 1_080;

/// Hands a picture to the scanner, and any other file to the reader of text.
pub fn open_file(file: File, send: Callback<Action>) {
    if file.type_().starts_with("image/") {
        return open_picture(&file, &send);
    }
    spawn_local(async move {
        match beginning(&file).await {
            Ok(bytes) if import::is_picture(&bytes) => open_picture(&file, &send),
            Ok(bytes) => send.emit(Action::Import(import::Command::Read(bytes))),
            Err(_) => send.emit(Action::Import(import::Command::Unopened)),
        }
    });
}

/// All of a text that is not too large, and just enough of any other file to show that it is.
async fn beginning(file: &File) -> Result<Vec<u8>, JsValue> {
    let part = file.slice_with_i32_and_i32(0, MAX_BYTES as i32 + 1)?;
    Ok(Uint8Array::new(&JsFuture::from(part.array_buffer()).await?).to_vec())
}

fn open_picture(file: &File, send: &Callback<Action>) {
    send.emit(Action::Dialog(Some(Dialog::Picture)));
    announce("ninefold-picture", file);
}

/// Saves the text as a file. For a `.png` the text is an SVG, which is drawn first.
pub fn save(name: String, text: &str, send: Callback<Action>) {
    let picture = name.ends_with(".png");
    let url = blob_url(text, if picture { "image/svg+xml" } else { "application/octet-stream" });
    spawn_local(late::task(async move {
        if download(&name, url, picture).await.is_err() {
            send.emit(Action::Notice("This browser could not save the file.".into()));
        }
    }));
}

/// The address is never revoked: the text is small, and a phone may ask before it downloads.
fn blob_url(text: &str, kind: &str) -> Result<String, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(kind);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    Url::create_object_url_with_blob(&blob)
}

async fn download(name: &str, url: Result<String, JsValue>, picture: bool) -> Result<(), JsValue> {
    let url = if picture { png_url(&url?).await? } else { url? };
    let link = document().create_element("a")?;
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.unchecked_into::<HtmlElement>().click();
    Ok(())
}

async fn png_url(svg_url: &str) -> Result<String, JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(svg_url);
    JsFuture::from(image.decode()).await?;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(PICTURE_SIZE);
    canvas.set_height(PICTURE_SIZE);
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    let size = f64::from(PICTURE_SIZE);
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, size, size)?;
    canvas.to_data_url()
}
