//! Contradictions, several solutions, counts and estimates.

use ninefold_engine::diagnose::{
    Count, Counter, certain, contradiction, estimate, givens_to_add, repairs, solutions,
};
use ninefold_engine::grid::{Cell, Grid};
use ninefold_engine::solver::{Outcome, solve};

const P: &str = "4.21...8.......2.5.1..........8.67.996..4..5...5.27....76...5...4.....2.....1..6.";
/// From Peter Norvig's essay on solving every Sudoku. Both stall a plain search.
const SPARSE_NONE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
const SPARSE_MANY: &str =
    ".....6....59.....82....8....45........3........6..3.54...325..6..................";

/// `P` without the givens in these cells.
fn without(cells: &[usize]) -> Grid {
    let puzzle: Grid = P.parse().unwrap();
    cells.iter().fold(puzzle, |grid, &cell| grid.with(Cell::new(cell).unwrap(), None))
}

/// Every solution, by a search that shares nothing with the engine's.
fn plain_solutions(grid: Grid, found: &mut Vec<Grid>) {
    match (!grid.filled()).iter().min_by_key(|&cell| grid.candidates(cell).len()) {
        None => found.push(grid),
        Some(cell) => {
            let digits = grid.candidates(cell).iter();
            digits.for_each(|digit| plain_solutions(grid.with(cell, Some(digit)), found));
        }
    }
}

fn count(grid: &Grid, limit: u64) -> Count {
    let mut counter = Counter::new(grid, limit);
    let mut before = (0, 0);
    loop {
        if let Some(count) = counter.advance(500) {
            return count;
        }
        assert!(counter.found() >= before.0 && (before.1..=1000).contains(&counter.progress()));
        before = (counter.found(), counter.progress());
    }
}

#[test]
fn a_contradiction_has_no_solution_and_no_given_to_spare() {
    for line in [&P.replacen("4.2", "4.3", 1), &P.replacen("4.2", "444", 1), SPARSE_NONE] {
        let grid: Grid = line.parse().unwrap();
        let cells = contradiction(&grid).unwrap();
        let core = cells.iter().fold(Grid::EMPTY, |core, cell| core.with(cell, grid.get(cell)));
        assert_eq!(solve(&core), Outcome::None);
        assert!(cells.iter().all(|cell| solve(&core.with(cell, None)) != Outcome::None));
    }
    assert_eq!(contradiction(&without(&[])), None);
}

#[test]
fn one_given_less_shows_both_solutions() {
    let grid = without(&[35]);
    let both = solutions(&grid, 100);
    assert!(both.len() == 2 && both[0] != both[1]);
    assert_eq!(count(&grid, 100), Count::Exact(2));
}

#[test]
fn solutions_and_certain_cells_agree_with_a_plain_search() {
    for grid in [without(&[35]), without(&[0]), without(&[2, 35])] {
        let mut all = Vec::new();
        plain_solutions(grid, &mut all);
        let listed = solutions(&grid, usize::MAX);
        assert!(listed.len() == all.len() && all.iter().all(|one| listed.contains(one)));
        assert_eq!(solutions(&grid, 2), listed[..2]);
        assert_eq!(count(&grid, u64::MAX), Count::Exact(all.len() as u64));
        let certain = certain(&grid).unwrap();
        for cell in Cell::all() {
            let agreed = all.iter().all(|one| one.get(cell) == all[0].get(cell));
            assert_eq!(certain.get(cell), all[0].get(cell).filter(|_| agreed));
        }
    }
}

#[test]
fn added_givens_lead_to_the_chosen_solution_and_none_is_spare() {
    for grid in [without(&[2, 35]), SPARSE_MANY.parse().unwrap(), Grid::EMPTY] {
        for solution in solutions(&grid, 3) {
            let added = givens_to_add(&grid, &solution);
            let puzzle = added.iter().fold(grid, |grid, new| grid.with(new.cell, Some(new.digit)));
            assert_eq!(solve(&puzzle), Outcome::Unique(solution));
            let needed = |cell| matches!(solve(&puzzle.with(cell, None)), Outcome::Multiple(..));
            assert!(added.iter().all(|new| needed(new.cell)));
        }
    }
    assert!(givens_to_add(&without(&[35]), &Grid::EMPTY).is_empty());
}

#[test]
fn a_count_in_many_batches_is_the_sum_of_its_parts_and_stops_at_its_limit() {
    let grid = without(&[0, 2, 3, 7, 35]);
    let Count::Exact(whole) = count(&grid, u64::MAX) else { panic!() };
    assert!(whole > 50_000, "{whole}");
    let cell = Cell::new(80).unwrap();
    let part = |digit| match count(&grid.with(cell, Some(digit)), u64::MAX) {
        Count::Exact(part) | Count::AtLeast(part) => part,
    };
    assert_eq!(grid.candidates(cell).iter().map(part).sum::<u64>(), whole);
    assert_eq!(count(&grid, whole), Count::AtLeast(whole));
    assert_eq!(count(&grid, whole + 1), Count::Exact(whole));

    let estimate = estimate(&grid);
    assert!(estimate.is_countable());
    assert!((estimate.solutions / whole as f64 - 1.0).abs() < 2.0 * estimate.error, "{estimate}");
    assert!(estimate.error < 0.1);
}

#[test]
fn the_estimate_for_the_empty_grid_is_within_two_percent() {
    let estimate = estimate(&Grid::EMPTY);
    println!("{estimate} from {} probes", estimate.probes);
    assert!((estimate.solutions / 6_670_903_752_021_072_936_960.0 - 1.0).abs() < 0.02);
    assert!(estimate.to_string().contains(" × 10²¹ ± "));
}

#[test]
fn sparse_grids_get_every_diagnosis() {
    let (none, many) = (SPARSE_NONE.parse().unwrap(), SPARSE_MANY.parse().unwrap());
    assert_eq!((certain(&none), count(&none, 10)), (None, Count::Exact(0)));
    assert_eq!(count(&many, 20_000), Count::AtLeast(20_000));
    assert_eq!(solutions(&many, 100).len(), 100);
    assert!(certain(&many).unwrap().filled().len() >= 17);
    assert!(repairs(&none).is_empty() && repairs(&many).is_empty());
}
