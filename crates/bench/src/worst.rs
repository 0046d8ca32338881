//! The hunt for grids that stall the solver. It goes by the work counter, which no load disturbs.

use std::time::{Duration, Instant};

use fastrand::Rng;
use ninefold_engine::grid::Grid;
use ninefold_engine::solver::work;

use crate::sets::{any_cell, any_digit, any_given, scattered};

/// A climb ends after this many steps without a new height.
const PATIENCE: u32 = 6000;

/// The grids that took the most work, the worst first.
#[derive(Default)]
pub struct Worst(pub Vec<(u64, Grid)>);

impl Worst {
    const KEPT: usize = 20;

    pub fn note(&mut self, work: u64, grid: Grid) {
        let rank = self.0.partition_point(|&(kept, _)| kept >= work);
        if rank < Self::KEPT && !self.0.contains(&(work, grid)) {
            self.0.insert(rank, (work, grid));
            self.0.truncate(Self::KEPT);
        }
    }

    pub fn of(grids: impl Iterator<Item = Grid>) -> Self {
        let mut worst = Self::default();
        grids.for_each(|grid| worst.note(work(&grid), grid));
        worst
    }
}

/// A grid of 8 to 25 givens that do not clash.
pub fn sparse(rng: &mut Rng) -> Grid {
    scattered(rng.usize(8..=25), rng)
}

/// Climbs again and again for this long: from known bad grids, from earlier summits and from
/// random grids.
pub fn climb(time: Duration, known: &[Grid], rng: &mut Rng) -> Worst {
    let began = Instant::now();
    let mut summits = Worst::default();
    while began.elapsed() < time {
        let start = match rng.u8(..3) {
            0 => rng.choice(known).copied(),
            1 => rng.choice(&summits.0).map(|&(_, grid)| grid),
            _ => None,
        };
        let mut grid = start.unwrap_or_else(|| sparse(rng));
        let mut summit = (work(&grid), grid);
        let mut idle = 0;
        while idle < PATIENCE && began.elapsed() < time {
            let next = neighbour(grid, rng);
            let height = work(&next);
            idle += 1;
            // Small steps down let it leave a peak that is only luck.
            if height * 10 >= summit.0 * 9 {
                grid = next;
            }
            if height > summit.0 {
                (summit, idle) = ((height, next), 0);
            }
        }
        summits.note(summit.0, summit.1);
    }
    summits
}

/// The grid with a few givens removed, added or changed.
fn neighbour(mut grid: Grid, rng: &mut Rng) -> Grid {
    for _ in 0..rng.u8(1..=3) {
        let (given, cell) = (any_given(&grid, rng), any_cell(rng));
        match rng.u8(..3) {
            0 => grid.set(given, None),
            1 => grid.set(given, any_digit(&grid, given, rng)),
            _ => grid.set(cell, any_digit(&grid, cell, rng)),
        }
    }
    grid
}
