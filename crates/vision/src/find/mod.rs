//! Finds the grids in a picture.
//!
//! `seeds` finds enclosed squares, `lattice` follows the lines from one, with `node` as its eyes,
//! `window` picks the grid out of what was followed, and `fit` lays a mesh over it.

mod fit;
mod lattice;
mod node;
mod regions;
mod seeds;
mod window;

use self::lattice::Lattice;
use self::node::{Lines, Ruling};
pub use self::window::Found;
use self::window::THIN_LINES_SEEN;
use crate::mesh::Mesh;
use crate::quad::Quad;
use crate::{Picture, Refusal};

/// The nodes that may be looked for in one pass over a picture. A grid takes about 200.
const MOST_WORK: usize = 2_500;
/// A lattice with more nodes than this is of cells, not of boxes.
const MOST_BOX_NODES: usize = 30;
/// No grid fits in fewer pixels a side.
const LEAST_GRID: usize = 60;
/// Seeds are sought in layers of up to so many pixels, and in finer ones only if that fails.
const COARSE_PIXELS: usize = 700_000;
/// With this share of its lines seen, a grid need not be found again from another seed.
pub const WELL_RULED: f32 = 0.8;

struct Search<'a> {
    picture: &'a Picture,
    grids: Vec<Found>,
    /// What the largest lattice was that was no grid, and its number of nodes.
    refusal: (Refusal, usize),
    /// Seeds that led to a large lattice and no grid. More of their kind would only do so again.
    dead_ends: Vec<(Lattice, f32)>,
    work: usize,
}

/// The grids, the clear and large ones first, and what to say if none of them is a puzzle.
pub fn grids(picture: &Picture) -> (Vec<Found>, Refusal) {
    let mut search = Search {
        picture,
        grids: Vec::new(),
        refusal: (Refusal::NoGrid, 0),
        dead_ends: Vec::new(),
        work: 0,
    };
    let (coarse, fine): (Vec<_>, Vec<_>) = picture
        .layers()
        .iter()
        .filter(|layer| layer.width.min(layer.height) >= LEAST_GRID)
        .partition(|layer| layer.pixels.len() <= COARSE_PIXELS);
    for (layers, lines) in [
        (&coarse, Lines::Dark),
        (&coarse, Lines::Light),
        (&fine, Lines::Dark),
        (&fine, Lines::Light),
    ] {
        search.work = 0;
        search.dead_ends.clear();
        for seed in seeds::seeds(layers, lines) {
            search.follow(&seed, lines);
        }
        if search.grids.iter().any(|grid| grid.ruled >= WELL_RULED) {
            break;
        }
    }
    let Search { mut grids, refusal: (refusal, _), .. } = search;
    grids.sort_by_key(|grid| {
        std::cmp::Reverse((grid.ruled >= THIN_LINES_SEEN, grid.mesh.quad().area() as u32))
    });
    (grids, refusal)
}

/// The grid that has about these corners, or else the mesh between them.
pub fn between(picture: &Picture, quad: &Quad) -> Found {
    // Less than a cell, or corners could not mend a grid that was found one row off.
    let slack = 0.7 * quad.area().sqrt() / 9.0;
    let fits = |grid: &Found| {
        grid.mesh
            .quad()
            .0
            .iter()
            .all(|&corner| quad.0.iter().any(|&it| (it - corner).length() < slack))
    };
    let found = grids(picture).0.into_iter().find(fits);
    found.unwrap_or_else(|| Found {
        mesh: fit::between(picture, quad),
        ruled: 0.0,
        irregular: false,
    })
}

impl Search<'_> {
    /// Tries a seed as a cell, as a box and as a whole grid.
    fn follow(&mut self, seed: &Quad, lines: Lines) {
        for cells in [1, 3, 9] {
            let pitch = seed.area().sqrt() / cells as f32;
            if self.work > MOST_WORK || self.is_explored(seed, pitch) {
                continue;
            }
            let taken = self.taken();
            let plain = Ruling { lines, curled: false };
            let (lattice, ruled) = self.grow(seed, &taken, cells, plain);
            let nodes = lattice.anchors.len();
            if (THIN_LINES_SEEN..0.95).contains(&ruled) {
                // The edges of tiles pass for dark lines, but the gaps between them are truer.
                self.grow(seed, &taken, cells, Ruling { lines: lines.other(), ..plain });
            }
            let is_stuck = self.dead_ends.len() < 3 && taken.is_empty() && ruled < 0.9;
            if is_stuck && nodes > MOST_BOX_NODES {
                self.grow(seed, &taken, cells, Ruling { curled: true, ..plain });
            }
            if nodes >= 20 && ruled < WELL_RULED {
                self.dead_ends.push((lattice, pitch));
            }
            if nodes > MOST_BOX_NODES {
                return;
            }
        }
    }

    /// Keeps what a seed leads to, and returns its lattice and how well ruled its grid is, if any.
    fn grow(&mut self, seed: &Quad, taken: &[Quad], cells: i32, ruling: Ruling) -> (Lattice, f32) {
        let lattice = Lattice::grow(self.picture, taken, seed, cells, ruling);
        let (found, nodes) = (window::find(self.picture, &lattice), lattice.anchors.len());
        let ruled = found.as_ref().map_or(0.0, |grid| grid.ruled);
        self.work += lattice.work;
        match found {
            Ok(grid) => self.keep(grid),
            Err(Refusal::NoGrid) => {}
            Err(refusal) if nodes > self.refusal.1 => self.refusal = (refusal, nodes),
            Err(_) => {}
        }
        (lattice, ruled)
    }

    fn is_explored(&self, seed: &Quad, pitch: f32) -> bool {
        let outshines =
            |grid: &Quad| grid.contains(seed.centre()) || grid.area().sqrt() / 9.0 > 4.0 * pitch;
        let tried = self
            .dead_ends
            .iter()
            .filter(|(lattice, other)| pitch < 1.3 * other && covers(lattice, *other, seed));
        let taken = self.taken();
        taken.iter().any(outshines) || tried.count() >= if taken.is_empty() { 4 } else { 1 }
    }

    /// The insides of the grids that are well found. A neighbour may share their borders.
    fn taken(&self) -> Vec<Quad> {
        let inside = |grid: &Found| {
            Quad([(0.3, 0.3), (8.7, 0.3), (8.7, 8.7), (0.3, 8.7)].map(|(x, y)| grid.mesh.at(x, y)))
        };
        self.grids.iter().filter(|grid| grid.ruled >= WELL_RULED).map(inside).collect()
    }

    /// Of two grids in one place, keeps the one with more of its lines seen.
    fn keep(&mut self, grid: Found) {
        let rivals = |other: &Found| overlap(&grid.mesh, &other.mesh);
        if !self.grids.iter().any(|other| rivals(other) && other.ruled >= grid.ruled) {
            self.grids.retain(|other| !rivals(other));
            self.grids.push(grid);
        }
    }
}

fn covers(lattice: &Lattice, pitch: f32, quad: &Quad) -> bool {
    lattice.anchors.iter().any(|anchor| (anchor.place - quad.centre()).length() < pitch)
}

fn overlap(one: &Mesh, other: &Mesh) -> bool {
    one.quad().contains(other.quad().centre()) || other.quad().contains(one.quad().centre())
}
