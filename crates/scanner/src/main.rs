//! The picture reader, for JavaScript: pixels in, and a plain object out that a worker can post.
//! `static/scan/types.d.ts` describes that object.

use js_sys::{Array, Object, Reflect, Uint8ClampedArray};
use ninefold_engine::grid::Cell;
use ninefold_engine::link::Link;
use ninefold_vision::{Picture, Point, Reading, Refusal};
use wasm_bindgen::prelude::*;

/// The side of a straightened grid, in pixels: that of a large board, and 64 to a cell.
const STRAIGHT_SIDE: usize = 576;

/// Reads the grids in rows of RGBA pixels: all of them or, given an x and a y for each of four
/// corners, the one between those.
#[wasm_bindgen]
pub fn read(width: usize, rgba: &[u8], corners: &[f32]) -> Object {
    let Some(picture) = Picture::from_rgba(width, rgba) else { return refused(Refusal::NoGrid) };
    let found = match *corners.as_chunks().0 {
        [a, b, c, d] => {
            let corners = [a, b, c, d].map(|[x, y]| Point { x, y });
            ninefold_vision::read_between(&picture, corners).map(|reading| vec![reading])
        }
        _ => ninefold_vision::read(&picture),
    };
    found.map_or_else(refused, |readings| {
        let readings: Array = readings.iter().map(|one| described(one, &picture)).collect();
        object(&[("readings", readings.into())])
    })
}

fn refused(refusal: Refusal) -> Object {
    let (name, size) = match refusal {
        Refusal::NoGrid => ("no-grid", None),
        Refusal::CutOff => ("cut-off", None),
        Refusal::OtherSize(size) => ("other-size", Some(size)),
        Refusal::TooFewDigits => ("too-few-digits", None),
    };
    object(&[("readings", Array::new().into()), ("refusal", name.into()), ("size", size.into())])
}

fn described(reading: &Reading, picture: &Picture) -> Object {
    let point = |Point { x, y }| object(&[("x", x.into()), ("y", y.into())]);
    let doubtful: Vec<_> = reading.doubtful.iter().map(Cell::code).collect();
    let straight = reading.straighten(picture, STRAIGHT_SIDE);
    object(&[
        ("givens", reading.givens.code().into()),
        ("link", link(reading).to_string().into()),
        ("doubtful", doubtful.join("-").into()),
        ("unique", reading.unique.into()),
        ("variant", reading.variant.map(|variant| variant.name()).into()),
        ("corners", reading.corners().map(point).iter().collect::<Array>().into()),
        ("straight", Uint8ClampedArray::from(straight.as_slice()).into()),
    ])
}

fn link(reading: &Reading) -> Link {
    let progress = reading.progress();
    let progress = (!progress.is_empty()).then_some(Ok(progress));
    Link { puzzle: reading.givens.into(), progress, ..Link::default() }
}

fn object(fields: &[(&str, JsValue)]) -> Object {
    let object = Object::new();
    for (name, value) in fields {
        // Setting a field of a new object cannot fail.
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object
}

/// Trunk builds programs, and this one has nothing to do until it is called.
fn main() {}
