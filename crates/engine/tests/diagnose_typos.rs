//! The typo finder, measured on random slips in random minimal puzzles.

use ninefold_engine::diagnose::{Slip, repairs, solutions, still_entering};
use ninefold_engine::grid::{Cell, Digit, Grid};
use ninefold_engine::solver::{Outcome, solve};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

const P: &str = "4.21...8.......2.5.1..........8.67.996..4..5...5.27....76...5...4.....2.....1..6.";

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        items.into_iter().min_by_key(|_| self.0.next_u32())
    }

    /// A puzzle from which no given, or no pair of opposite givens, can be taken.
    fn minimal_puzzle(&mut self, symmetric: bool) -> Grid {
        let mut cells: Vec<Cell> = Cell::all().collect();
        cells.sort_by_cached_key(|_| self.0.next_u32());
        let mut grid = Grid::EMPTY;
        for &cell in &cells {
            let fits = |&digit: &Digit| solve(&grid.with(cell, Some(digit))) != Outcome::None;
            grid.set(cell, self.pick(grid.candidates(cell).iter().filter(fits)));
            if is_unique(&grid) {
                break;
            }
        }
        grid = solutions(&grid, 1)[0];
        cells.sort_by_cached_key(|_| self.0.next_u32());
        for cell in cells {
            let opposite = if symmetric { Cell::new(80 - cell.index()).unwrap() } else { cell };
            grid =
                Some(grid.with(cell, None).with(opposite, None)).filter(is_unique).unwrap_or(grid);
        }
        grid
    }

    /// Half are wrong digits, a quarter moved givens, a quarter left out.
    fn slip(&mut self, puzzle: &Grid) -> Option<Grid> {
        let given = self.pick(puzzle.entries())?;
        let rest = puzzle.with(given.cell, None);
        Some(match self.0.next_u32() % 4 {
            0 => rest,
            1 => {
                let free = |&cell: &Cell| puzzle.get(cell).is_none() && touch(cell, given.cell);
                rest.with(self.pick(Cell::all().filter(free))?, Some(given.digit))
            }
            _ => rest.with(given.cell, self.pick(Digit::all().filter(|&d| d != given.digit))),
        })
    }
}

fn is_unique(grid: &Grid) -> bool {
    matches!(solve(grid), Outcome::Unique(_))
}

fn touch(a: Cell, b: Cell) -> bool {
    a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1
}

/// The size of the sample behind the figures in `docs/diagnosis.md`.
const TRIALS: usize = 4_000;

/// How often the true repair comes first, and among the first five: percentages to one decimal.
fn rates(symmetric: bool) -> (f64, f64) {
    let mut dice = Dice::new(u64::from(symmetric));
    let (mut kept, mut first, mut top, mut quiet) = (0, 0, 0, 0);
    while kept < TRIALS {
        let puzzle = dice.minimal_puzzle(symmetric);
        let broken = |typed: &Grid| typed.clashes().is_empty() && !is_unique(typed);
        let Some(typed) = dice.slip(&puzzle).filter(broken) else { continue };
        let place = repairs(&typed).iter().position(|repair| repair.puzzle == puzzle);
        let place = place.unwrap_or_else(|| panic!("{puzzle} is missing for {typed}"));
        kept += 1;
        first += usize::from(place == 0);
        top += usize::from(place < 5);
        quiet += usize::from(still_entering(&typed));
    }
    let percent = |count: usize| (1000.0 * count as f64 / TRIALS as f64).round() / 10.0;
    let (first, top, quiet) = (percent(first), percent(top), percent(quiet));
    println!(
        "symmetric {symmetric}: first {first}%, top five {top}%, taken for unfinished {quiet}%"
    );
    assert!(quiet < 3.0);
    (first, top)
}

// The sample is seeded, so the published figures hold with no allowance for chance.

#[test]
fn the_published_rates_hold_for_symmetric_puzzles() {
    let (first, top_five) = rates(true);
    assert!(first >= 82.1 && top_five >= 98.8);
}

#[test]
fn the_published_rates_hold_for_other_puzzles() {
    let (first, top_five) = rates(false);
    assert!(first >= 65.6 && top_five >= 94.8);
}

/// Every grid one slip away that has one solution, with no pruning.
fn by_brute_force(grid: &Grid) -> Vec<String> {
    let mut mended = Vec::new();
    for cell in Cell::all() {
        mended.extend(Digit::all().map(Some).chain([None]).map(|digit| grid.with(cell, digit)));
        let free = Cell::all().filter(|&to| touch(cell, to) && grid.get(to).is_none());
        mended.extend(free.map(|to| grid.with(cell, None).with(to, grid.get(cell))));
    }
    let mut lines: Vec<_> = mended.into_iter().filter(is_unique).map(|g| g.to_string()).collect();
    lines.sort();
    lines
}

#[test]
fn the_list_is_complete_also_with_clashes_and_givens_too_many() {
    let mut dice = Dice::new(7);
    for round in 0..60 {
        let puzzle = dice.minimal_puzzle(round % 2 == 0);
        let extra = puzzle.with(dice.pick((!puzzle.filled()).iter()).unwrap(), Digit::new(5));
        let typed = dice.slip(&puzzle).filter(|_| round % 3 > 0).unwrap_or(extra);
        let mut found: Vec<_> = repairs(&typed).iter().map(|r| r.puzzle.to_string()).collect();
        found.sort();
        let expected = if is_unique(&typed) { Vec::new() } else { by_brute_force(&typed) };
        assert_eq!(found, expected, "{typed}");
    }
}

#[test]
fn each_kind_of_slip_is_told_in_a_person_s_words() {
    for (typed, words) in [
        (P.replacen("4.2", "4.3", 1), "Row 1, column 3: 2, not 3"),
        (P.replacen("4.2", "4.4", 1), "Row 1, column 3: 2, not 4"),
        (P.replacen("4.2", "42.", 1), "Row 1, column 2: move the 2 one cell right"),
        (P.replacen("4.2", "4..", 1), "Row 1, column 3: add a 2"),
        (P.replacen("4.2", "432", 1), "Row 1, column 2: remove the 3"),
    ] {
        let found = repairs(&typed.parse().unwrap());
        let repair = found.iter().find(|repair| repair.puzzle.to_string() == P).unwrap();
        assert_eq!(repair.to_string(), words);
        assert_eq!(
            repair.cells().len(),
            1 + usize::from(matches!(repair.slip, Slip::Moved { .. }))
        );
    }
}

#[test]
fn a_mistyped_or_extra_given_that_makes_no_clash_is_in_the_top_five() {
    for start in ["4.3", "492"] {
        let typed: Grid = P.replacen("4.2", start, 1).parse().unwrap();
        assert!(typed.clashes().is_empty() && solve(&typed) == Outcome::None);
        assert!(repairs(&typed).iter().take(5).any(|repair| repair.puzzle.to_string() == P));
    }
}

#[test]
fn typing_a_puzzle_through_is_quiet_until_its_last_rows() {
    for typed in 0..68 {
        assert!(still_entering(&format!("{:.<81}", &P[..typed]).parse().unwrap()), "{typed}");
    }
    let by_digits = P.replace(['7', '8', '9'], ".");
    assert!(still_entering(&by_digits.parse().unwrap()));
}
