//! Reads a Sudoku from a photo or a screenshot. Pixels go in and a reading comes out, with no I/O.
//!
//! ```
//! use ninefold_vision::{Picture, Refusal, read};
//!
//! let blank_page = Picture::from_rgba(300, &[255; 300 * 200 * 4]).unwrap();
//! assert_eq!(read(&blank_page).unwrap_err(), Refusal::NoGrid);
//! ```

mod colour;
mod find;
mod mesh;
mod picture;
mod pixel;
mod point;
mod quad;
mod read;
mod refusal;
mod statistics;

use ninefold_engine::diagnose::MIN_GIVENS;
use ninefold_engine::grid::Cell;

pub use self::picture::Picture;
pub use self::point::Point;
use self::quad::Quad;
use self::read::patch::{self, Patch};
pub use self::read::{Reading, Variant};
pub use self::refusal::Refusal;

/// A picture with more pixels than this is to be refused before it is decoded.
pub const MOST_PIXELS: u64 = 100_000_000;
/// A longer side than this adds nothing to a reading, so a caller may shrink a picture to it, as
/// long as the shorter side keeps 500 pixels.
pub const USEFUL_SIDE: usize = 1_600;
/// A page of a puzzle book has no more.
const MOST_GRIDS: usize = 6;
/// A few misread digits make no more clashes than this.
const MISREAD_CLASHES: usize = 9;

/// Reads every 9x9 grid of a picture. There is at least one, and the likeliest to be meant is first.
pub fn read(picture: &Picture) -> Result<Vec<Reading>, Refusal> {
    let mut readings = Vec::new();
    let (grids, mut refusal) = find::grids(picture);
    for found in grids.iter().take(MOST_GRIDS) {
        let is_sure = found.ruled >= find::WELL_RULED;
        if !is_sure
            && readings.iter().any(|it: &Reading| it.unique && found.mesh.pitch() < it.mesh.pitch())
        {
            continue;
        }
        match read::grid(picture, found) {
            // Few lines make a grid only if its digits bear them out.
            Ok(reading) if is_sure || is_credible(&reading) => readings.push(reading),
            Err(why) if is_sure => refusal = why,
            _ => {}
        }
    }
    if readings.iter().any(|reading| is_credible(reading) && !is_solved(reading)) {
        // The others are crosswords and calendars.
        readings.retain(|it| it.givens.clashes().len() <= MISREAD_CLASHES || it.variant.is_some());
    }
    if refusal == Refusal::CutOff && readings.iter().all(is_solved) {
        return Err(refusal);
    }
    readings.sort_by(|a, b| appeal(picture, b).total_cmp(&appeal(picture, a)));
    if readings.is_empty() { Err(refusal) } else { Ok(readings) }
}

/// Reads the grid whose corners a person has pointed out, roughly and in any order.
pub fn read_between(picture: &Picture, corners: [Point; 4]) -> Result<Reading, Refusal> {
    let quad = Quad::new(corners).ok_or(Refusal::NoGrid)?;
    if !picture.contains(quad.centre()) {
        return Err(Refusal::CutOff);
    }
    read::grid(picture, &find::between(picture, &quad))
}

fn is_credible(reading: &Reading) -> bool {
    reading.givens.filled().len() >= MIN_GIVENS && reading.givens.clashes().len() <= 3
}

/// Whether it is a solution in print, such as yesterday's.
fn is_solved(reading: &Reading) -> bool {
    reading.givens.filled().len() >= 70
}

/// People point at the puzzle that they mean, and it is not yesterday's solution.
fn appeal(picture: &Picture, reading: &Reading) -> f32 {
    let quad = reading.mesh.quad();
    let off_centre = (quad.centre() - picture.size() * 0.5).length() / picture.size().length();
    let kind = match reading.unique {
        _ if is_solved(reading) => 0.02,
        true => 1.0,
        false => 0.4,
    };
    quad.area() * (1.0 - off_centre) * kind
}

/// The cells of each grid as it lies, in the greys that the network is given.
#[doc(hidden)]
pub fn cut_for_training(picture: &Picture, side: usize, cells: f32) -> Vec<u8> {
    let (grids, _) = find::grids(picture);
    let cut = |grid: &find::Found| {
        let patches = Cell::all().map(|cell| Patch::cut(picture, &grid.mesh, cell, side, cells));
        patch::greys(&patches.collect::<Vec<_>>())
    };
    grids.iter().flat_map(cut).flatten().map(|grey| grey.round() as u8).collect()
}
