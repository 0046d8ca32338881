//! From a file's bytes to pixels, in bounded memory.
//!
//! An EXIF turn is ignored: it is often stale, and the reader finds the way up by itself.

use std::io::Cursor;

use image::{DynamicImage, ImageError, ImageFormat, ImageReader, ImageResult};
use ninefold_vision::{MOST_PIXELS, Picture};

use super::budget::Budget;
use super::{Fault, Kind, MOST_BYTES};

/// A larger picture is shrunk to this many pixels or fewer, before it is copied as RGBA.
const MOST_COPIED_PIXELS: u64 = 16_000_000;

/// So that many threads need no more memory than one picture of the largest size does.
static BUDGET: Budget = Budget::new(MOST_PIXELS);

pub fn decode(bytes: &[u8]) -> Result<Picture, Fault> {
    let format = match Kind::of(bytes).ok_or(Fault::Damaged)? {
        Kind::Readable(format) => format,
        Kind::Other(name) => return Err(Fault::OtherFormat(name)),
    };
    if bytes.len() > MOST_BYTES {
        return Err(Fault::TooManyBytes);
    }
    let (width, height) =
        guarded(|| ImageReader::with_format(Cursor::new(bytes), format).into_dimensions())?;
    let pixels = u64::from(width) * u64::from(height);
    if pixels > MOST_PIXELS {
        return Err(Fault::TooManyPixels(width, height));
    }
    if format == ImageFormat::Jpeg && !jpeg_has_end(bytes) {
        return Err(Fault::Damaged);
    }
    let _share = BUDGET.take(pixels);
    let image = guarded(|| image::load_from_memory_with_format(bytes, format))?;
    let rgba = shrunk(image).into_rgba8();
    Picture::from_rgba(rgba.width() as usize, &rgba).ok_or(Fault::Damaged)
}

/// Calls a decoder. If a strange file makes it panic, that costs only this picture.
fn guarded<T>(call: impl FnOnce() -> ImageResult<T> + std::panic::UnwindSafe) -> Result<T, Fault> {
    match std::panic::catch_unwind(call) {
        Ok(Ok(value)) => Ok(value),
        Ok(Err(ImageError::Limits(_))) => Err(Fault::TooMuchMemory),
        Ok(Err(ImageError::Unsupported(_))) => Err(Fault::Unsupported),
        Ok(Err(_)) | Err(_) => Err(Fault::Damaged),
    }
}

/// The decoder paints the missing part of a JPEG grey and says nothing, so look for the end marker.
/// Segments are skipped by their lengths, since a thumbnail in one has an end marker of its own.
fn jpeg_has_end(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xDA;
    const END_OF_IMAGE: u8 = 0xD9;
    let mut rest = bytes;
    loop {
        rest = match *rest {
            [] => return false,
            [0xFF, START_OF_SCAN, ..] => {
                return rest.windows(2).any(|pair| pair == [0xFF, END_OF_IMAGE]);
            }
            [0xFF, 0xC0..=0xCF | 0xDB..=0xFE, high, low, ..] => {
                let length = usize::from(u16::from_be_bytes([high, low]));
                rest.get(2 + length..).unwrap_or_default()
            }
            _ => &rest[1..],
        };
    }
}

/// By a whole factor, so that every new pixel is the mean of as many old ones.
fn shrunk(image: DynamicImage) -> DynamicImage {
    let (width, height) = (image.width(), image.height());
    let excess = f64::from(width) * f64::from(height) / MOST_COPIED_PIXELS as f64;
    match excess.sqrt().ceil() as u32 {
        ..=1 => image,
        factor => image.thumbnail_exact(width.div_ceil(factor), height.div_ceil(factor)),
    }
}
