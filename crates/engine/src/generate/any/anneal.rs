//! One attempt at a puzzle whose givens fill a pattern, by simulated annealing.
//!
//! Below about 30 givens, the digits of a random full grid almost never leave one solution. So they
//! are only the start: a step changes a given, and is kept if the number of solutions does not grow
//! by much. Once there is one solution, steps go on until the difficulty fits too.
//!
//! The solver only counts, so which solutions it finds changes nothing.

use super::{Made, Order, attempt, fill};
use crate::generate::Target;
use crate::puzzle::{Cell, CellSet, DigitSet, Grid, Puzzle};
use crate::random::Random;
use crate::rating::any::Difficulty;
use crate::rating::{Level, rate_up_to};
use crate::solver;
use crate::teach::grade_up_to;

/// How many attempts a puzzle gets.
pub(super) const ATTEMPTS: u32 = 64;

const STEPS: usize = 5_000;
/// A start that still has too many solutions to count after so many steps is given up.
const BLIND_STEPS: usize = 400;
/// Counting stops here. The general solver takes far longer over each solution.
const MOST_CLASSIC: u64 = 2_000;
const MOST_OTHER: u64 = 200;
/// What the general solver may spend in an attempt, since no bound holds for one of its counts.
const WORK: u64 = 4_000_000;

/// How far a puzzle with one solution is from the difficulty that was ordered.
type Distance = usize;

pub(super) fn make(order: Order, cells: CellSet, random: &mut Random) -> Option<Made> {
    let blank = Puzzle::new(attempt::layout(order, random)?).ok()?;
    let full = fill::full_grid(&blank, random)?;
    let mut givens = Grid::EMPTY;
    cells.iter().for_each(|cell| givens.set(cell, full.get(cell)));
    let cells: Vec<Cell> = cells.iter().collect();

    let most = if order.is_classic() { MOST_CLASSIC } else { MOST_OTHER };
    let (mut solutions, mut distance, mut work) = (most, Distance::MAX, WORK);
    for step in 0..STEPS {
        if solutions == most && step > BLIND_STEPS {
            break;
        }
        let next = if step == 0 { Some(givens) } else { changed(&blank, givens, &cells, random) };
        let Some(puzzle) = next.map(|next| blank.with_givens(next)) else { continue };
        // Drawing the bar first lets the count stop as soon as it is over.
        let allowed = allowance(solutions, random).min(most);
        let found = count(&puzzle, most.min(allowed + 1), &mut work)?;
        if found == 0 || found > allowed {
            continue;
        }
        if found == 1 {
            match judge(&puzzle, order.base.target) {
                Ok(difficulty) => return finish(puzzle, difficulty),
                Err(further) if solutions == 1 && further > distance && random.below(8) > 0 => {
                    continue;
                }
                Err(other) => distance = other,
            }
        }
        (givens, solutions) = (*puzzle.givens(), found);
    }
    None
}

/// Another digit for one given, and then for each given that it clashes with, if they have one.
fn changed(blank: &Puzzle, mut givens: Grid, cells: &[Cell], random: &mut Random) -> Option<Grid> {
    let cell = *cells.get(random.below(cells.len()))?;
    let others = blank.size().digits() - DigitSet::only(givens.get(cell)?);
    let digit = random.pick(others.iter())?;
    let displaced = givens.cells_with(digit) & blank.peers(cell);
    givens.set(cell, Some(digit));
    for peer in displaced.iter() {
        givens.set(peer, None);
        givens.set(peer, Some(random.pick(blank.candidates(&givens, peer).iter())?));
    }
    Some(givens)
}

/// The most solutions that the next step may have. Going uphill now and then leaves dead ends.
fn allowance(mut solutions: u64, random: &mut Random) -> u64 {
    while random.below(5) == 0 {
        solutions = solutions.saturating_add(solutions / 4 + 1);
    }
    solutions
}

fn count(puzzle: &Puzzle, limit: u64, work: &mut u64) -> Option<u64> {
    match puzzle.classic() {
        Some(givens) => Some(solver::count_up_to(&givens, limit)),
        None => solver::any::count_up_to(puzzle, limit, work),
    }
}

/// The difficulty of a puzzle with one solution, if it meets the target. One that is too hard is
/// the nearer the fewer cells it leaves, and one that is too easy the higher it rates.
fn judge(puzzle: &Puzzle, target: Target) -> Result<Option<Difficulty>, Distance> {
    let Some(scores) = target.scores() else { return Ok(None) };
    if let Some(givens) = puzzle.classic() {
        let rating = rate_up_to(&givens, *scores.end()).map_err(|it| it.unsolved.len())?;
        let short = scores.start().tenths().saturating_sub(rating.er.tenths());
        return if target.accepts(&rating) { Ok(Some(rating.into())) } else { Err(short.into()) };
    }
    let level = Level::of(*scores.end());
    let grade = grade_up_to(puzzle, level).map_err(|it| it.unsolved.len())?;
    let short = (level as usize).saturating_sub(grade.level as usize);
    if short == 0 { Ok(Some(grade.into())) } else { Err(10 * short) }
}

fn finish(puzzle: Puzzle, difficulty: Option<Difficulty>) -> Option<Made> {
    let solver::any::Outcome::Unique(solution) = solver::any::solve(&puzzle) else { return None };
    Some(Made { puzzle, solution, difficulty })
}
