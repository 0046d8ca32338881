//! Reads the cells of one grid.
//!
//! `patch` cuts them out, `glyph` and `ink` describe each, `owner` tells whose its digit is, and
//! `search` settles on a reading.

mod glyph;
mod ink;
mod network;
mod owner;
pub mod patch;
mod search;
mod variant;

use ninefold_engine::grid::{Cell, CellSet, Grid};

use self::glyph::Glyph;
use self::ink::Ink;
use self::patch::Patch;
use self::search::Choice;
pub use self::variant::Variant;
use crate::colour::Colour;
use crate::find::Found;
use crate::mesh::Mesh;
use crate::statistics::{median, quantile};
use crate::{Picture, Point, Refusal};

/// With fewer clear digits than this, it is an empty grid or no Sudoku at all.
const LEAST_DIGITS: usize = 8;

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
    let Cells { mesh, patches, mut glyphs } = Cells::upright(picture, &found.mesh);
    let heights = || glyphs.iter().filter(|glyph| glyph.is_digit()).map(|glyph| glyph.height);
    let height = median(heights());
    glyphs.iter_mut().for_each(|glyph| glyph.discount_if_smaller_than(height));
    let ink = |cell: Cell| match glyphs[cell.index()].is_digit() {
        true => Ink::measure(&Patch::cut(picture, &mesh, cell, ink::SIDE, ink::CELLS), height),
        false => Ink::measure(&patches[cell.index()], height),
    };
    let inks: Vec<Ink> = Cell::all().map(ink).collect();

    let variant = variant::in_cells(&glyphs, &inks).or(found.irregular.then_some(Variant::Jigsaw));
    let clear = glyphs.iter().filter(|glyph| glyph.costs[glyph.value()] < 0.1).count();
    if clear < LEAST_DIGITS && variant != Some(Variant::Killer) {
        return Err(Refusal::TooFewDigits);
    }
    let Choice { givens, placed, mut doubtful, unique } =
        search::choose(&glyphs, &owner::own_odds(&glyphs, &inks), variant.is_none());
    if !unique {
        doubtful |= blots(&patches, &glyphs, &inks);
    }
    Ok(Reading { givens, placed, doubtful, unique, variant, mesh })
}

/// Cells with as much ink as a digit, and none to be read. A missing clue may be under it.
fn blots(patches: &[Patch], glyphs: &[Glyph], inks: &[Ink]) -> CellSet {
    let (digits, others): (Vec<Cell>, Vec<Cell>) =
        Cell::all().partition(|cell| glyphs[cell.index()].is_digit());
    let spread = |cell: &Cell| patches[cell.index()].spread();
    let usual_spread = median(digits.iter().map(spread));
    let usual_contrast = median(digits.iter().map(|cell| inks[cell.index()].contrast()));
    let paper = Colour::median(&inks.iter().map(|ink| ink.ground).collect::<Vec<_>>());
    let is_covered =
        |cell: &Cell| (inks[cell.index()].ground - paper).length() > 0.6 * usual_contrast;
    others
        .into_iter()
        .filter(|cell| spread(cell) > 0.7 * usual_spread || is_covered(cell))
        .collect()
}

struct Cells {
    mesh: Mesh,
    patches: Vec<Patch>,
    glyphs: Vec<Glyph>,
}

impl Cells {
    fn upright(picture: &Picture, mesh: &Mesh) -> Self {
        let (patches, greys) = cut(picture, mesh);
        let read = |greys: &Option<Vec<f32>>| greys.as_deref().map_or(Glyph::BLANK, Glyph::read);
        let mut glyphs: Vec<Glyph> = Vec::with_capacity(81);
        for greys in &greys {
            glyphs.push(read(greys));
            // There is no need to read on once the grid is plainly not upright.
            if turn(&glyphs).1 > 40.0 {
                break;
            }
        }
        match turn(&glyphs).0 {
            0 => Self { mesh: mesh.clone(), patches, glyphs },
            quarters => {
                let mesh = (0..quarters).fold(mesh.clone(), |mesh, _| mesh.turned());
                let (patches, greys) = cut(picture, &mesh);
                Self { mesh, patches, glyphs: greys.iter().map(read).collect() }
            }
        }
    }
}

/// The patches, and the network's input for those that are not plainly blank, as half of them are.
fn cut(picture: &Picture, mesh: &Mesh) -> (Vec<Patch>, Vec<Option<Vec<f32>>>) {
    let patches = Patch::cut_all(picture, mesh, network::SIDE, glyph::CELLS);
    let spreads: Vec<f32> = patches.iter().map(Patch::spread).collect();
    let least = 0.06 * quantile(spreads.clone(), 0.85);
    let inputs = patch::greys(&patches).into_iter().zip(spreads);
    (patches, inputs.map(|(greys, spread)| (spread > least).then_some(greys)).collect())
}

/// By how many quarters the digits are turned, and the odds for that against their being upright.
fn turn(glyphs: &[Glyph]) -> (usize, f32) {
    let digits = glyphs.iter().filter(|glyph| glyph.is_digit());
    let cost = |quarters: usize| digits.clone().map(|it| it.turns[quarters].min(5.0)).sum::<f32>();
    let best = (0..4).min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or(0);
    (best, cost(0) - cost(best))
}
