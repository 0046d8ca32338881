//! Shows the network a grid's cells, the right way up.

use ninefold_engine::grid::Cell;

use super::glyph::{self, Glyph};
use super::network;
use super::patch::{self, Patch};
use crate::Picture;
use crate::mesh::Mesh;
use crate::statistics::quantile;

pub struct Cells {
    pub mesh: Mesh,
    pub patches: Vec<Patch>,
    pub glyphs: Vec<Glyph>,
}

impl Cells {
    /// With a `zoom` above 1, the network sees only the middle of each cell.
    pub fn upright(picture: &Picture, mesh: &Mesh, zoom: f32) -> Self {
        // There is no need to read on once the grid is plainly not upright.
        let first = Self::read(picture, mesh.clone(), zoom, |glyphs| turn(glyphs).1 > 40.0);
        match turn(&first.glyphs).0 {
            0 => first,
            quarters => Self::read(
                picture,
                (0..quarters).fold(first.mesh, |it, _| it.turned()),
                zoom,
                |_| false,
            ),
        }
    }

    fn read(picture: &Picture, mesh: Mesh, zoom: f32, stop: fn(&[Glyph]) -> bool) -> Self {
        let cut = |cells: f32| {
            Cell::all()
                .map(|cell| Patch::cut(picture, &mesh, cell, network::SIDE, cells))
                .collect::<Vec<_>>()
        };
        let patches = cut(glyph::CELLS);
        let inputs = if zoom > 1.0 {
            patch::greys(&cut(glyph::CELLS / zoom))
        } else {
            patch::greys(&patches)
        };
        let spreads: Vec<f32> = patches.iter().map(|patch| patch.spread(0.0)).collect();
        // Half the cells are plainly blank, and need no network.
        let least = 0.06 * quantile(spreads.clone(), 0.85);
        let mut glyphs = Vec::with_capacity(81);
        for ((patch, spread), input) in patches.iter().zip(spreads).zip(inputs) {
            // From close up, a note in the middle passes for a digit. Others round it give it away.
            let has_notes = zoom > 1.0 && patch.spread(0.22) > 2.0 * least;
            let glyph =
                if spread <= least || has_notes { Glyph::BLANK } else { Glyph::read(&input) };
            glyphs.push(Glyph { height: glyph.height / zoom, ..glyph });
            if stop(&glyphs) {
                break;
            }
        }
        Self { mesh, patches, glyphs }
    }
}

/// By how many quarters the digits are turned, and the odds for that against their being upright.
fn turn(glyphs: &[Glyph]) -> (usize, f32) {
    let digits = glyphs.iter().filter(|glyph| glyph.is_digit());
    let cost = |quarters: usize| digits.clone().map(|it| it.turns[quarters].min(5.0)).sum::<f32>();
    let best = (0..4).min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or(0);
    (best, cost(0) - cost(best))
}
