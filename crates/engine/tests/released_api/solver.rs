//! The released items of `solver`.

use std::fmt::Debug;

use ninefold_engine::grid::Grid;
use ninefold_engine::solver::{FRAME_BUDGET, Outcome, solve, solve_within, work};

fn _free_items() {
    const _: u64 = FRAME_BUDGET;
    let _: fn(&Grid) -> Outcome = solve;
    let _: fn(&Grid, u64) -> Option<Outcome> = solve_within;
    let _: fn(&Grid) -> u64 = work;
}

fn _outcome() {
    implements!(Outcome: Copy, Debug, Eq);
    serde!(Outcome);
    let _: fn(Grid) -> Outcome = Outcome::Unique;
    let _: fn(Grid, Grid) -> Outcome = Outcome::Multiple;
    let _ = |(Outcome::None | Outcome::Unique(..) | Outcome::Multiple(..)): Outcome| ();
}
