//! From a picture's file to the puzzle in it.

mod budget;
mod decode;
mod kind;

use std::fmt;

use ninefold_vision::{MOST_PIXELS, Reading, Refusal, Variant};

use crate::item::PictureFile;

pub use kind::{HEAD, Kind};

/// A larger file is refused, so that an endless stream cannot fill the memory.
pub const MOST_BYTES: usize = 256 << 20;

/// The puzzle that a picture most likely means.
pub struct Found {
    pub reading: Reading,
    /// How many grids the picture holds.
    pub grids: usize,
}

/// Why a picture gave no puzzle.
pub enum Fault {
    /// Its format has this name.
    OtherFormat(&'static str),
    TooManyBytes,
    /// Its width and height.
    TooManyPixels(u32, u32),
    TooMuchMemory,
    /// It uses a part of its format that the decoder lacks.
    Unsupported,
    Damaged,
    Refused(Refusal),
    Variant(Variant),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OtherFormat(name) => {
                write!(f, "{name} pictures cannot be read; save it as JPEG, PNG or WebP")
            }
            Self::TooManyBytes => {
                write!(f, "the picture's file is too large: the limit is {} MB", MOST_BYTES >> 20)
            }
            Self::TooManyPixels(width, height) => write!(
                f,
                "the picture has {width}x{height} pixels: the limit is {} megapixels",
                MOST_PIXELS / 1_000_000
            ),
            Self::TooMuchMemory => {
                f.write_str("the picture needs too much memory; make it smaller")
            }
            Self::Unsupported => {
                f.write_str("the picture is damaged, or in a rare form; save it again as PNG")
            }
            Self::Damaged => f.write_str("the picture is damaged or cut short"),
            Self::Refused(refusal) => refusal.fmt(f),
            Self::Variant(variant) => write!(
                f,
                "this looks like a {} Sudoku, and variant rules are not supported in a picture; \
                 enter it on the page under New > Other kinds, or write it as JSON",
                variant.name()
            ),
        }
    }
}

pub fn read(file: &PictureFile) -> Result<Found, Fault> {
    let picture = decode::decode(&file.bytes)?;
    let mut readings = ninefold_vision::read(&picture).map_err(Fault::Refused)?;
    let (grids, reading) = (readings.len(), readings.swap_remove(0));
    match reading.variant {
        Some(variant) => Err(Fault::Variant(variant)),
        None => Ok(Found { reading, grids }),
    }
}
