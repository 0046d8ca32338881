//! Where a person should look when a reading that seems clear makes no puzzle.

use ninefold_engine::grid::{Cell, CellSet, Grid};
use ninefold_engine::solver::{self, Outcome};

use super::glyph::Glyph;
use super::ink::{Ink, paper};
use super::patch::Patch;
use crate::colour::Colour;
use crate::statistics::median;

/// Cells with no digit to be read that are inked or covered. A missing clue may be under that.
pub fn blots(patches: &[Patch], glyphs: &[Glyph], inks: &[Ink]) -> CellSet {
    let (digits, others): (Vec<Cell>, Vec<Cell>) =
        Cell::all().partition(|cell| glyphs[cell.index()].is_digit());
    let spread = |cell: &Cell| patches[cell.index()].spread(0.0);
    let usual_spread = median(digits.iter().map(spread));
    let usual_contrast = median(digits.iter().map(|cell| inks[cell.index()].contrast()));
    let paper = paper(inks);
    let is_covered = |cell: &Cell| oddness(&inks[cell.index()], paper) > 0.45 * usual_contrast;
    others
        .into_iter()
        .filter(|cell| spread(cell) > 0.7 * usual_spread || is_covered(cell))
        .collect()
}

/// Three cells: the least sure clues if there is no solution, and if there are several, the oddest
/// of the cells in which a clue would help.
pub fn last_resort(givens: &Grid, glyphs: &[Glyph], inks: &[Ink]) -> CellSet {
    let mut ranked: Vec<(f32, Cell)> = match solver::solve_within(givens, solver::FRAME_BUDGET) {
        Some(Outcome::Multiple(one, other)) => {
            let paper = paper(inks);
            let open = Cell::all().filter(|&cell| one.get(cell) != other.get(cell));
            open.map(|cell| (oddness(&inks[cell.index()], paper), cell)).collect()
        }
        _ => {
            let cost = |glyph: &Glyph| glyph.costs[glyph.value()];
            givens.filled().iter().map(|cell| (cost(&glyphs[cell.index()]), cell)).collect()
        }
    };
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked.into_iter().take(3).map(|(_, cell)| cell).collect()
}

/// How far a cell's ground is from the paper. A thumb differs in tint, and a shadow only in grey.
fn oddness(ink: &Ink, paper: Colour) -> f32 {
    let difference = ink.ground - paper;
    0.6 * difference.length() + 2.5 * difference.tint().length()
}
