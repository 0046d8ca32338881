//! One attempt at a puzzle that is not classic: a layout, a full grid, then cages or givens.

use super::{Kind, Made, Order, dig, fill, killer, regions, small};
use crate::generate::{Symmetry, Target};
use crate::puzzle::{CellSet, Grid, Layout, Puzzle};
use crate::random::Random;
use crate::rating::Level;

/// Drawing a full grid can cost far more than choosing its clues, so each grid gets this many
/// tries.
const TRIES_A_GRID: usize = 4;

/// A solution, and what is asked of the clues to it.
pub(super) struct Aim {
    /// The regions and the rules, with no cages and no givens.
    pub blank: Puzzle,
    pub solution: Grid,
    pub level: Level,
    pub symmetry: Symmetry,
}

impl Aim {
    /// A puzzle with the solution's digits given in these cells, and in no others.
    pub fn give(&self, puzzle: &Puzzle, cells: CellSet) -> Puzzle {
        let mut givens = Grid::EMPTY;
        cells.iter().for_each(|cell| givens.set(cell, self.solution.get(cell)));
        puzzle.with_givens(givens)
    }

    /// These cells and their images.
    pub fn with_images(&self, cells: CellSet) -> CellSet {
        cells | self.symmetry.images(self.blank.size(), cells)
    }

    /// These cells in orbits: each with its image, which is given with it or not at all.
    pub fn orbits(&self, cells: CellSet) -> Vec<CellSet> {
        let orbit_led_by = |cell| {
            let orbit = self.with_images(CellSet::only(cell));
            (orbit.first() == Some(cell)).then_some(orbit)
        };
        cells.iter().filter_map(orbit_led_by).collect()
    }
}

pub(super) fn make(order: Order, random: &mut Random) -> Option<Made> {
    let blank = Puzzle::new(layout(order, random)?).ok()?;
    let solution = fill::full_grid(&blank, random)?;
    let ordered = match order.base.target {
        Target::Level(level) => Some(level),
        _ => None,
    };
    // An unrated order aims at the middle, and takes what comes.
    let level = ordered.unwrap_or(Level::Medium);
    let aim = Aim { blank, solution, level, symmetry: order.base.symmetry };
    let clues = if order.kinds.contains(Kind::Killer) {
        killer::puzzle
    } else if level == Level::Hard && order.size.side() <= small::SIDE {
        small::puzzle
    } else {
        dig::puzzle
    };
    let mut tries = (0..TRIES_A_GRID).filter_map(|_| clues(&aim, random));
    let (puzzle, grade) = tries.find(|(_, grade)| ordered.is_none_or(|it| it == grade.level))?;
    Some(Made { puzzle, solution, difficulty: ordered.map(|_| grade.into()) })
}

pub(super) fn layout(order: Order, random: &mut Random) -> Option<Layout> {
    let mut layout = match order.boxes() {
        Some(boxes) => Layout::new(boxes),
        None => Layout::jigsaw(order.size, regions::draw(order.size, random)?),
    };
    layout.rules = order.kinds.iter().filter_map(Kind::rule).collect();
    Some(layout)
}
