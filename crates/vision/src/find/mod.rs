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
const MOST_WORK: usize = 2_400;
/// A lattice with more nodes than this is of cells, not of boxes.
const MOST_BOX_NODES: usize = 30;
/// No grid fits in fewer pixels a side.
const LEAST_GRID: usize = 60;
/// Seeds are sought in layers of up to so many pixels, and in finer ones only if that fails.
const COARSE_PIXELS: usize = 700_000;
/// With this share of its lines seen, it is surely a grid.
pub const WELL_RULED: f32 = 0.8;
/// With this share, it need not be found again from another seed.
const FULLY_RULED: f32 = 0.9;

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
    let usual = coarse.first().map_or(Lines::Dark, |layer| seeds::usual_lines(layer));
    for (layers, lines) in
        [(&coarse, usual), (&coarse, usual.other()), (&fine, usual), (&fine, usual.other())]
    {
        let seeds = seeds::seeds(layers, lines);
        search.dead_ends.clear();
        // A seed may be a cell, a box or a whole grid.
        for (cells, most_work) in [(1, MOST_WORK), (3, MOST_WORK / 3), (9, MOST_WORK / 6)] {
            search.work = 0;
            for seed in &seeds {
                if search.work < most_work {
                    search.follow(seed, cells, lines);
                }
            }
        }
        if !search.taken().is_empty() {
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
        mesh: fit::between(picture, quad).smoothed(),
        ruled: 0.0,
        weight: 0.0,
        irregular: false,
    })
}

impl Search<'_> {
    /// Takes a seed to be `cells` a side, and grows it in each way that may help.
    fn follow(&mut self, seed: &Quad, cells: i32, lines: Lines) {
        let (pitch, taken) = (seed.area().sqrt() / cells as f32, self.taken());
        if self.is_explored(seed, pitch, cells) {
            return;
        }
        let plain = Ruling { lines, curled: false };
        let (lattice, grid) = self.grow(seed, &taken, cells, plain);
        let (nodes, ruled) = (lattice.anchors.len(), grid.as_ref().map_or(0.0, |grid| grid.ruled));
        if let Some(grid) = grid.filter(|_| ruled >= THIN_LINES_SEEN) {
            // The flanks of a light line pass for dark lines, a little to one side of it.
            self.grow(&grid.mesh.inset(3.0), &taken, 3, Ruling { lines: lines.other(), ..plain });
        }
        let is_stuck = self.dead_ends.len() < 2 && self.taken().is_empty();
        if is_stuck && cells == 1 && nodes > MOST_BOX_NODES {
            self.grow(seed, &taken, cells, Ruling { curled: true, ..plain });
        }
        if nodes >= 20 && ruled < FULLY_RULED {
            self.dead_ends.push((lattice, pitch));
        }
    }

    /// Keeps what a seed leads to, and returns its lattice and its grid.
    fn grow(
        &mut self,
        seed: &Quad,
        taken: &[Quad],
        cells: i32,
        ruling: Ruling,
    ) -> (Lattice, Option<Found>) {
        let lattice = Lattice::grow(self.picture, taken, seed, cells, ruling);
        let (found, nodes) = (window::find(self.picture, &lattice), lattice.anchors.len());
        self.work += lattice.work;
        match found {
            Ok(ref grid) => self.keep(grid.clone()),
            Err(Refusal::NoGrid) => {}
            Err(refusal) if nodes > self.refusal.1 => self.refusal = (refusal, nodes),
            Err(_) => {}
        }
        (lattice, found.ok())
    }

    /// Whether following this seed, as so many cells of this pitch, could find nothing new.
    fn is_explored(&self, seed: &Quad, pitch: f32, cells: i32) -> bool {
        let taken = self.taken();
        let is_dwarfed_by = |grid: &Quad| grid.area().sqrt() / 9.0 > 4.0 * pitch;
        if taken.iter().any(|grid| grid.contains(seed.centre()) || is_dwarfed_by(grid)) {
            return true;
        }
        let here = self.dead_ends.iter().filter(|(lattice, other)| covers(lattice, *other, seed));
        // A cell of a large table is not a box.
        let is_cell_of = |(lattice, other): &(Lattice, f32)| {
            lattice.anchors.len() > 2 * MOST_BOX_NODES && pitch * (cells as f32) < 1.3 * other
        };
        if cells > 1 && here.clone().any(is_cell_of) {
            return true;
        }
        // The only grid is worth more tries than a neighbour is.
        let most_tries = if taken.is_empty() { 4 } else { 1 };
        here.filter(|(_, other)| (0.75..1.3).contains(&(pitch / other))).count() >= most_tries
    }

    /// The insides of the grids that are well found. A neighbour may share their borders.
    fn taken(&self) -> Vec<Quad> {
        self.grids
            .iter()
            .filter(|grid| grid.ruled >= FULLY_RULED)
            .map(|grid| grid.mesh.inset(0.3))
            .collect()
    }

    /// Of two grids in one place, keeps the one whose lines were seen best.
    fn keep(&mut self, grid: Found) {
        let merit = |grid: &Found| grid.ruled + 0.5 * grid.weight.ln_1p();
        let rivals = |other: &Found| overlap(&grid.mesh, &other.mesh);
        if !self.grids.iter().any(|other| rivals(other) && merit(other) >= merit(&grid)) {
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
