//! Reads the cells of one grid.
//!
//! `cells` cuts them into patches, `glyph` and `ink` describe each, `owner` and `hand` tell whose
//! its digit is, and `search` settles on a reading.

mod cells;
mod costs;
mod doubt;
mod glyph;
mod hand;
mod ink;
mod network;
mod owner;
pub mod patch;
mod search;
mod strays;
mod suspects;
mod variant;

use ninefold_engine::diagnose::MIN_GIVENS;
use ninefold_engine::grid::{Cell, CellSet, Grid};
use ninefold_engine::puzzle::{self, Progress};

use self::cells::Cells;
use self::glyph::Glyph;
use self::ink::Ink;
use self::patch::Patch;
use self::search::Choice;
pub use self::variant::Variant;
use crate::colour::Colour;
use crate::find::{Found, WELL_RULED};
use crate::mesh::Mesh;
use crate::statistics::median;
use crate::{Picture, Point, Refusal};

/// With fewer clear digits than this, it is an empty grid or no Sudoku at all.
const LEAST_DIGITS: usize = 8;
/// Some pages set digits as small as notes in their cells. Those are read from closer up.
const SMALL_PRINT_ZOOM: f32 = 2.0;

/// What one grid holds, turned upright.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The printed clues.
    pub givens: Grid,
    /// The player's digits, mistakes included.
    pub placed: Grid,
    /// The cells that a person should compare with the picture. Never empty unless `unique`.
    pub doubtful: CellSet,
    /// Whether the givens have exactly one solution.
    pub unique: bool,
    /// Set if the grid looks like another kind of puzzle.
    pub variant: Option<Variant>,
    pub(crate) mesh: Mesh,
}

impl Reading {
    /// The player's digits, as their progress on the givens.
    pub fn progress(&self) -> Progress {
        puzzle::Grid::from(self.placed).into()
    }

    /// The grid's corners, clockwise from that of r1c1.
    pub fn corners(&self) -> [Point; 4] {
        self.mesh.quad().0
    }

    /// The grid alone, flat and upright, as `side` rows of `side` RGBA pixels.
    pub fn straighten(&self, picture: &Picture, side: usize) -> Vec<u8> {
        let rgba = |Colour([red, green, blue])| [red as u8, green as u8, blue as u8, 255];
        let colours = self.mesh.sample(picture, 0.0, 0.0, 9.0, side);
        colours.into_iter().map(rgba).collect::<Vec<_>>().into_flattened()
    }
}

pub fn grid(picture: &Picture, found: &Found) -> Result<Reading, Refusal> {
    let mut cells = Cells::upright(picture, &found.mesh, 1.0);
    if count_clear(&cells.glyphs) < MIN_GIVENS && found.ruled >= WELL_RULED {
        let closer = Cells::upright(picture, &found.mesh, SMALL_PRINT_ZOOM);
        if count_clear(&closer.glyphs) >= MIN_GIVENS {
            cells = closer;
        }
    }
    let Cells { mesh, patches, mut glyphs } = cells;
    let height = median(glyphs.iter().filter(|glyph| glyph.is_digit()).map(|glyph| glyph.height));
    let ink = |cell: Cell| match glyphs[cell.index()].is_digit() {
        true => Ink::measure(&Patch::cut(picture, &mesh, cell, ink::SIDE, ink::CELLS), height),
        false => Ink::measure(&patches[cell.index()], height),
    };
    let inks: Vec<Ink> = Cell::all().map(ink).collect();
    strays::discount(&mut glyphs, &inks, height);

    let variant = variant::in_cells(&glyphs, &inks).or(found.irregular.then_some(Variant::Jigsaw));
    if count_clear(&glyphs) < LEAST_DIGITS && variant != Some(Variant::Killer) {
        return Err(Refusal::TooFewDigits);
    }
    let Choice { givens, placed, mut doubtful, unique, mended } =
        search::choose(&glyphs, &owner::own_odds(&glyphs, &inks), variant.is_none());
    if mended || !unique {
        doubtful |= suspects::blots(&patches, &glyphs, &inks);
    }
    if !unique && doubtful.is_empty() {
        doubtful = suspects::last_resort(&givens, &glyphs, &inks);
    }
    Ok(Reading { givens, placed, doubtful, unique, variant, mesh })
}

fn count_clear(glyphs: &[Glyph]) -> usize {
    glyphs.iter().filter(|glyph| glyph.is_clear()).count()
}
