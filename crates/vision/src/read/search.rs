//! Searches the likeliest readings for one whose clues have exactly one solution.
//!
//! Only the clues are searched. A player's digit is what it looks like, right or wrong.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ninefold_engine::grid::{Cell, CellSet, Digit, Grid};
use ninefold_engine::solver::{self, Outcome};

use super::costs::{Costs, clue_costs, favour_symmetry, likeliest, own_cost};
use super::doubt::{DOUBT, is_unclear, suspects};
use super::glyph::Glyph;

/// A cell is never taken for something that costs this much more than its likeliest meaning.
const MOST_COST: f32 = 6.5;
const MOST_TOTAL_COST: f32 = 13.0;
const MOST_READINGS: usize = 1_000;

pub struct Choice {
    pub givens: Grid,
    pub placed: Grid,
    pub doubtful: CellSet,
    pub unique: bool,
    /// Whether the likeliest clues made no puzzle, and these are others.
    pub mended: bool,
}

/// Another meaning for one cell.
#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    clue: Option<Digit>,
    cost: f32,
}

pub fn solution(givens: &Grid) -> Option<Grid> {
    match solver::solve_within(givens, solver::FRAME_BUDGET)? {
        Outcome::Unique(solution) => Some(solution),
        _ => None,
    }
}

/// The best reading of a grid's cells.
///
/// `own_odds` has, for each cell, the odds that its digit is the player's. Other clues than the
/// likeliest are tried only if the puzzle is `classic`, since the solver knows no other rules.
pub fn choose(glyphs: &[Glyph], own_odds: &[f32; 81], classic: bool) -> Choice {
    let mut costs = std::array::from_fn(|index| clue_costs(&glyphs[index], own_odds[index]));
    let as_seen = likeliest(&costs);
    favour_symmetry(&mut costs);
    let likeliest = likeliest(&costs);
    let changes = changes(&costs, &likeliest);
    let solved = if classic { search(&likeliest, &changes) } else { None };
    let givens = solved.map_or(likeliest, |(givens, _)| givens);

    let mut placed = Grid::EMPTY;
    for cell in (!givens.filled()).iter() {
        let (glyph, odds) = (&glyphs[cell.index()], own_odds[cell.index()]);
        if own_cost(glyph, odds) < glyph.costs[0] {
            placed.set(cell, Digit::new(glyph.value() as u8));
        }
    }

    let mut doubtful = match solved {
        Some(_) => rivalled(&givens, &changes),
        None => suspects(&givens, &costs),
    };
    let changed: CellSet = Cell::all()
        .filter(|&it| [as_seen, likeliest].iter().any(|grid| grid.get(it) != givens.get(it)))
        .collect();
    doubtful |= changed;
    for cell in (!givens.filled()).iter() {
        let answer = solved.and_then(|(_, solution)| solution.get(cell));
        if is_unclear(&glyphs[cell.index()], placed.get(cell), answer) {
            doubtful.insert(cell);
        }
    }
    Choice {
        givens,
        placed,
        doubtful,
        unique: solution(&givens).is_some(),
        mended: givens != likeliest,
    }
}

/// All that the picture supports, the cheapest first.
fn changes(costs: &[Costs; 81], likeliest: &Grid) -> Vec<Change> {
    let of_cell = |cell: Cell| {
        let (costs, chosen) = (costs[cell.index()], likeliest.values()[cell.index()]);
        let cost = move |value: u8| costs[usize::from(value)] - costs[usize::from(chosen)];
        (0..10).filter(move |&value| value != chosen).map(move |value| Change {
            cell,
            clue: Digit::new(value),
            cost: cost(value),
        })
    };
    let mut changes: Vec<Change> =
        Cell::all().flat_map(of_cell).filter(|it| it.cost < MOST_COST).collect();
    changes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    changes
}

/// The cheapest clues that have one solution, and that solution.
fn search(likeliest: &Grid, changes: &[Change]) -> Option<(Grid, Grid)> {
    // Sets of changes, as rising indices. Each set leads on to two dearer ones: with the next
    // change added, and with it in place of the last. That reaches every set once.
    let mut queue = BinaryHeap::from([Reverse((0, Vec::new()))]);
    for _ in 0..MOST_READINGS {
        let Reverse((_, set)): Reverse<(u32, Vec<usize>)> = queue.pop()?;
        let givens =
            set.iter().fold(*likeliest, |grid, &it| grid.with(changes[it].cell, changes[it].clue));
        if let Some(solution) = solution(&givens) {
            return Some((givens, solution));
        }
        let next = set.last().map_or(0, |last| last + 1);
        if next < changes.len() {
            for kept in
                [Some(&set[..]), set.split_last().map(|(_, kept)| kept)].into_iter().flatten()
            {
                let set = [kept, &[next]].concat();
                let cost: f32 = set.iter().map(|&it| changes[it].cost).sum();
                if cost < MOST_TOTAL_COST {
                    queue.push(Reverse(((cost * 1000.0) as u32, set)));
                }
            }
        }
    }
    None
}

/// The cells with another meaning that is about as likely, and makes a puzzle too.
fn rivalled(givens: &Grid, changes: &[Change]) -> CellSet {
    let close = changes.iter().take_while(|change| change.cost < DOUBT);
    let rivals = close.filter(|change| solution(&givens.with(change.cell, change.clue)).is_some());
    rivals.map(|change| change.cell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::costs::{asymmetry, opposite};

    /// It needs every one of its clues. Its solution starts 452179683.
    const PUZZLE: &str =
        "4.21...8.......2.5.1..........8.67.996..4..5...5.27....76...5...4.....2.....1..6.";
    const CLUES: [f32; 81] = [-5.0; 81];

    /// A glyph with these chances for some values, and next to none for the rest.
    fn glyph(chances: &[(usize, f32)]) -> Glyph {
        let mut costs = [12.0; 10];
        chances.iter().for_each(|&(value, chance)| costs[value] = -chance.ln());
        Glyph { costs, ..Glyph::BLANK }
    }

    fn puzzle_with(index: usize, chances: &[(usize, f32)]) -> (Grid, Vec<Glyph>) {
        let puzzle: Grid = PUZZLE.parse().unwrap();
        let mut glyphs = puzzle.values().map(|value| glyph(&[(value.into(), 1.0)])).to_vec();
        glyphs[index] = glyph(chances);
        (puzzle, glyphs)
    }

    fn only(index: usize) -> CellSet {
        CellSet::only(Cell::new(index).unwrap())
    }

    #[test]
    fn a_one_that_looks_more_like_a_seven_is_mended_and_doubtful() {
        let (puzzle, glyphs) = puzzle_with(19, &[(7, 0.9), (1, 0.1)]);
        let choice = choose(&glyphs, &CLUES, true);
        assert_eq!((choice.givens, choice.doubtful, choice.unique), (puzzle, only(19), true));
    }

    #[test]
    fn a_rival_that_makes_no_puzzle_leaves_no_doubt() {
        let (puzzle, glyphs) = puzzle_with(19, &[(1, 0.6), (7, 0.4)]);
        let choice = choose(&glyphs, &CLUES, true);
        assert_eq!((choice.givens, choice.doubtful), (puzzle, CellSet::EMPTY));
    }

    #[test]
    fn a_needed_clue_is_added_only_if_the_picture_gives_it_a_fair_chance() {
        let (puzzle, faint) = puzzle_with(0, &[(0, 0.8), (4, 0.2)]);
        assert_eq!(choose(&faint, &CLUES, true).givens, puzzle);

        let (_, unseen) = puzzle_with(0, &[(0, 0.98), (4, 0.02)]);
        let choice = choose(&unseen, &CLUES, true);
        assert_eq!((choice.givens.values()[0], choice.unique), (0, false));
    }

    #[test]
    fn a_written_digit_is_not_moved_towards_the_solution() {
        let (puzzle, mut glyphs) = puzzle_with(1, &[(3, 0.55), (5, 0.45)]);
        let mut own_odds = CLUES;
        (glyphs[1].hand, own_odds[1]) = (5.0, 5.0);
        let choice = choose(&glyphs, &own_odds, true);
        assert_eq!((choice.givens, choice.placed.values()[1]), (puzzle, 3));
        assert_eq!(choice.doubtful, only(1));
    }

    #[test]
    fn a_faint_mark_becomes_no_digit_that_it_does_not_look_like() {
        let (_, glyphs) = puzzle_with(0, &[(0, 0.9), (6, 0.09), (4, 0.01)]);
        assert_ne!(choose(&glyphs, &CLUES, true).givens.values()[0], 4);
    }

    #[test]
    fn a_written_digit_does_not_become_another_to_stand_in_for_a_clue() {
        let (_, glyphs) = puzzle_with(0, &[(9, 0.55), (4, 0.45)]);
        let mut own_odds = CLUES;
        own_odds[0] = 3.0;
        assert_eq!(choose(&glyphs, &own_odds, true).placed.values()[0], 9);
    }

    #[test]
    fn a_clue_that_only_symmetry_speaks_for_is_doubtful() {
        let (puzzle, mut glyphs) = puzzle_with(0, &[(0, 0.9), (4, 0.1)]);
        let answers = *solution(&puzzle).unwrap().values();
        for cell in asymmetry(puzzle.filled()).iter().map(opposite) {
            glyphs[cell.index()] = glyph(&[(answers[cell.index()].into(), 1.0)]);
        }
        let choice = choose(&glyphs, &CLUES, true);
        assert_eq!((choice.givens.values()[0], choice.doubtful), (4, only(0)));
    }

    #[test]
    fn a_variant_is_left_as_it_looks() {
        let (_, glyphs) = puzzle_with(19, &[(7, 0.9), (1, 0.1)]);
        assert_eq!(choose(&glyphs, &CLUES, false).givens.values()[19], 7);
    }
}
