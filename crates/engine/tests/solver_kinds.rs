//! The solver for any kind, against known answers and against the plain solver.

use ninefold_engine::puzzle::{Boxes, Cage, Cell, CellSet, Grid, Layout, Puzzle, Rule, Size};
use ninefold_engine::solver::any::{FRAME_BUDGET, Outcome, solve, solve_within, work};

use crate::kinds::{EVERYDAY_SETS, Sample, full_set, random, reference, samples};

/// The number of solutions that an outcome shows, once each is seen to be one.
fn shown(puzzle: &Puzzle, outcome: Outcome) -> u64 {
    let solutions = match outcome {
        Outcome::None => vec![],
        Outcome::Unique(only) => vec![only],
        Outcome::Multiple(one, other) => {
            assert_ne!(one, other, "{puzzle:?}");
            vec![one, other]
        }
    };
    assert!(solutions.iter().all(|it| reference::solves(it, puzzle)), "{puzzle:?}");
    solutions.len() as u64
}

fn check(sample: &Sample, budget: u64) {
    let Sample { puzzle, count, solution, source } = sample;
    let outcome = solve_within(puzzle, budget).unwrap_or_else(|| panic!("{source} is too slow"));
    assert_eq!(shown(puzzle, outcome), *count, "{source}");
    if let Some(solution) = solution {
        assert_eq!(outcome, Outcome::Unique(*solution), "{source}");
    }
}

/// The puzzle as it is while being entered: with this many tenths of its givens and its cages.
fn partly_entered(puzzle: &Puzzle, tenths: usize) -> Puzzle {
    let mut layout = puzzle.layout().clone();
    layout.cages.truncate(layout.cages.len() * tenths / 10);
    let mut givens = Grid::EMPTY;
    for entry in puzzle.givens().entries().take(puzzle.givens().filled().len() * tenths / 10) {
        givens.set(entry.cell, Some(entry.digit));
    }
    Puzzle::new(layout).unwrap().with_givens(givens)
}

#[test]
fn every_sample_gets_its_answer() {
    samples().iter().for_each(|sample| check(sample, u64::MAX));
}

#[test]
fn random_puzzles_have_as_many_solutions_as_the_plain_solver_finds() {
    let mut verdicts = [0; 3];
    for (side, blanks, seeds) in
        [(4, 20, 400), (5, 25, 200), (6, 30, 200), (8, 36, 40), (9, 45, 40)]
    {
        for puzzle in (0..seeds).map(|seed| random::puzzle(seed, side, blanks)) {
            let count = reference::count(&puzzle, 2);
            assert_eq!(shown(&puzzle, solve(&puzzle)), count, "{puzzle:?}");
            verdicts[count as usize] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count >= 100), "{verdicts:?}");
}

#[test]
fn so_have_large_ones() {
    for side in 10..=16 {
        for puzzle in (0..4).map(|seed| random::puzzle(seed, side, side * side * 2 / 5)) {
            assert_eq!(shown(&puzzle, solve(&puzzle)), reference::count(&puzzle, 2), "{puzzle:?}");
        }
    }
}

/// What a derived sum or the law of leftovers rules out must be no solution's.
#[test]
fn no_inference_loses_a_known_solution() {
    for (side, seed) in [6, 8, 9].into_iter().flat_map(|side| (0..40).map(move |it| (side, it))) {
        let full = random::puzzle(seed, side, 0);
        if reference::solves(full.givens(), &full) {
            let bare = full.with_givens(Grid::EMPTY);
            assert_ne!(solve_within(&bare, 5 * FRAME_BUDGET), Some(Outcome::None), "{bare:?}");
        }
    }
}

#[test]
fn a_budget_is_enough_or_gives_no_answer() {
    for Sample { puzzle, .. } in samples().iter().filter(|it| it.count > 0) {
        let (outcome, needed) = (solve(puzzle), work(puzzle));
        assert_eq!(solve_within(puzzle, needed), Some(outcome));
        assert!(puzzle.is_classic() || solve_within(puzzle, needed / 2).is_none(), "{puzzle:?}");
    }
}

#[test]
fn an_empty_board_of_any_size_takes_under_a_frame() {
    for boxes in Size::all().filter_map(Boxes::usual) {
        for rules in [vec![], vec![Rule::Diagonal]] {
            let mut layout = Layout::new(boxes);
            layout.rules = rules;
            let empty = Puzzle::new(layout).unwrap();
            assert_eq!(shown(&empty, solve_within(&empty, FRAME_BUDGET).unwrap()), 2);
        }
    }
}

#[test]
fn rules_that_no_grid_obeys_are_found_out_within_a_frame() {
    for (boxes, rules) in [
        ((2, 3), vec![Rule::Diagonal, Rule::Windoku]),
        ((2, 4), vec![Rule::Windoku, Rule::AntiKnight]),
        ((3, 3), vec![Rule::Diagonal, Rule::Windoku, Rule::AntiKnight]),
    ] {
        let mut layout = Layout::new(Boxes::new(boxes.0, boxes.1).unwrap());
        layout.rules = rules;
        let empty = Puzzle::new(layout).unwrap();
        assert_eq!(solve_within(&empty, FRAME_BUDGET), Some(Outcome::None), "{empty:?}");
    }
}

/// Eight of sixteen digits make 68 in more ways than any other cage has.
#[test]
fn the_largest_formula_fits() {
    let mut layout = Layout::new(Boxes::new(4, 4).unwrap());
    layout.rules = vec![Rule::Diagonal, Rule::Windoku];
    for cage in 0..32 {
        // Each straddles four boxes.
        let cell = |at: usize| {
            Cell::new((cage / 4 * 2 + at / 4 + 1) % 16, (cage % 4 * 4 + at % 4 + 2) % 16).unwrap()
        };
        layout.cages.push(Cage { sum: Some(68), cells: (0..8).map(cell).collect::<CellSet>() });
    }
    let puzzle = Puzzle::new(layout).unwrap();
    assert_eq!(puzzle.unfinished(), None);
    assert_eq!(solve_within(&puzzle, FRAME_BUDGET), None);
    assert_ne!(solve_within(&puzzle, 10 * FRAME_BUDGET), Some(Outcome::None));
}

#[test]
#[ignore = "needs the full sets"]
fn every_newspaper_puzzle_takes_two_frames_at_most_also_while_it_is_entered() {
    for name in EVERYDAY_SETS.iter().filter(|&&name| name != "sixteen-variants") {
        for (index, sample) in full_set(name).iter().enumerate() {
            check(sample, 2 * FRAME_BUDGET);
            let part = partly_entered(&sample.puzzle, index % 10);
            assert_ne!(shown(&part, solve(&part)), 0, "{part:?}");
        }
    }
}

#[test]
#[ignore = "needs the full sets"]
fn the_hard_and_the_broken_sets_get_their_answers() {
    for name in ["sixteen-variants", "sixteen-hard", "killer-hard", "killer-extreme", "broken"] {
        full_set(name).iter().for_each(|sample| check(sample, u64::MAX));
    }
}
