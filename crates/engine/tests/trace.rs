//! The watchable search, against a recursive statement of the same rules.

use ninefold_engine::grid::{Candidate, Cell, Grid};
use ninefold_engine::trace::{Ending, Method, Replay, Search, Survey};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const PUZZLE: &str =
    "4.21...8.......2.5.1..........8.67.996..4..5...5.27....76...5...4.....2.....1..6.";
/// Wikipedia's puzzle against plain backtracking.
const AGAINST_READING: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

fn grid(line: &str) -> Grid {
    line.parse().unwrap()
}

#[derive(Default)]
struct Recursion {
    placed: Vec<Candidate>,
    tried: u64,
    backtracks: u64,
}

impl Recursion {
    fn solve(&mut self, grid: Grid, method: Method) -> bool {
        let mut empty = (!grid.filled()).iter();
        let chosen = match method {
            Method::Reading => empty.next(),
            _ => empty.min_by_key(|&cell| grid.candidates(cell).len()),
        };
        let Some(cell) = chosen else { return true };
        for digit in ninefold_engine::grid::Digit::all() {
            self.tried += 1;
            if grid.candidates(cell).contains(digit) {
                self.placed.push(Candidate { cell, digit });
                if self.solve(grid.with(cell, Some(digit)), method) {
                    return true;
                }
                self.backtracks += 1;
            }
        }
        false
    }
}

#[test]
fn the_search_makes_the_placements_of_plain_recursion() {
    let mistyped = PUZZLE.replacen("4.2", "4.3", 1);
    for method in [Method::Reading, Method::Constrained] {
        for puzzle in [grid(PUZZLE), grid(&mistyped), Grid::EMPTY] {
            let mut expected = Recursion::default();
            let solved = expected.solve(puzzle, method);
            let mut search = Search::new(&puzzle, method);
            let placed: Vec<_> = search.by_ref().map(|step| step.placed).collect();
            assert_eq!(placed, expected.placed);
            assert_eq!(search.counters().tried, expected.tried);
            assert_eq!(search.counters().backtracks, expected.backtracks);
            assert_eq!(search.ending() == Some(Ending::Solved), solved);
            assert_eq!(*search.grid() == puzzle, !solved);
        }
    }
}

#[test]
fn the_lock_list_and_the_retreats_match_the_board_at_every_step() {
    for &method in Method::ALL {
        let mut search = Search::new(&grid(PUZZLE), method);
        let mut board = grid(PUZZLE);
        for _ in 0..2_000 {
            let dead_end = search.dead_end();
            let Some(step) = search.next() else { break };
            assert_eq!(dead_end.is_some(), !step.retreated.is_empty());
            step.retreated.iter().for_each(|cell| board.set(cell, None));
            board.set(step.placed.cell, Some(step.placed.digit));
            assert_eq!(*search.grid(), board);
            for cell in (!board.filled()).iter() {
                assert_eq!(search.candidates(cell), board.candidates(cell));
            }
        }
    }
}

#[test]
fn singles_places_a_digit_only_where_it_has_one_spot() {
    let mut search = Search::new(&grid(AGAINST_READING), Method::Singles);
    let mut hidden = 0;
    while let (before, Some(step)) = (*search.grid(), search.next()) {
        if let Some(unit) = step.unit {
            let fits = |&cell: &Cell| before.candidates(cell).contains(step.placed.digit);
            let spots: Vec<_> = (unit.cells() - before.filled()).iter().filter(fits).collect();
            assert_eq!(spots, [step.placed.cell]);
            hidden += 1;
        }
    }
    assert!(hidden > 0);
    assert_eq!(search.counters().placements, 64);
}

#[test]
fn the_classic_search_takes_the_known_number_of_placements() {
    assert_eq!(Search::new(&grid(AGAINST_READING), Method::Constrained).count(), 45_267);
}

#[test]
fn clashing_givens_end_the_search_before_it_starts() {
    let mut search = Search::new(&grid(&format!("{:.<81}", "11")), Method::Constrained);
    assert_eq!(search.ending(), Some(Ending::NoSolution));
    assert_eq!(search.next(), None);
}

#[test]
fn steps_read_as_sentences() {
    let mut sentences = Search::new(&Grid::EMPTY, Method::Reading).map(|step| step.to_string());
    assert_eq!(sentences.nth(6).unwrap(), "Row 1, column 7 can hold 7, 8 or 9. Trying 7.");
    assert_eq!(sentences.nth(1).unwrap(), "Row 1, column 9 can only hold 9.");
    assert_eq!(sentences.nth(6).unwrap(), "Back 1 to row 2, column 6. Trying 7 instead.");
}

#[test]
fn a_search_with_no_solution_has_a_last_position_at_the_givens() {
    let puzzle = grid(&PUZZLE.replacen("4.2", "4.3", 1));
    let total = Search::new(&puzzle, Method::Constrained).count() as u64;
    let mut replay = Replay::new(&puzzle, Method::Constrained);
    assert!(replay.seek(u64::MAX, u64::MAX));
    assert_eq!((replay.position(), replay.search().grid()), (total + 1, &puzzle));
    assert!(replay.seek(total, u64::MAX));
    assert!(replay.search().dead_end().is_some());
}

#[test]
fn a_survey_plots_the_depth_of_every_stretch() {
    let puzzle = grid(AGAINST_READING);
    let outlook = Survey::new(&puzzle, Method::Constrained).run(u64::MAX).outlook;
    let mut search = Search::new(&puzzle, Method::Constrained);
    let depths: Vec<u8> =
        std::iter::from_fn(|| search.next().map(|_| search.depth() as u8)).collect();
    let expected: Vec<_> = depths
        .chunks(outlook.stretch as usize)
        .map(|stretch| (*stretch.iter().min().unwrap(), *stretch.iter().max().unwrap()))
        .collect();
    let plotted: Vec<_> = outlook.depths.iter().map(|range| (range.low, range.high)).collect();
    assert_eq!(plotted, expected);
    assert_eq!((outlook.placements, outlook.ending), (45_267, Some(Ending::Solved)));
}

#[test]
fn a_surveyed_run_is_sought_within_a_small_budget() {
    let puzzle = grid(AGAINST_READING);
    let mut replay = Replay::new(&puzzle, Method::Reading);
    assert!(!replay.seek(900_000, 40_000));
    let mut survey = Survey::new(&puzzle, Method::Reading);
    (0..10).for_each(|_| replay.learn(&survey.run(100_000)));
    assert!(replay.seek(900_000, 40_000));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_board_at_a_position_is_the_same_however_it_was_reached(
        method in prop::sample::select(Method::ALL),
        line in prop::sample::select(vec![PUZZLE.replacen("4.2", "4.3", 1), AGAINST_READING.into()]),
        surveyed in 0u64..140_000,
        // Checkpoints lie at multiples of 32,768, so half of the targets are right beside one.
        targets in prop::collection::vec(
            prop_oneof![0u64..140_000, (1u64..4, 0u64..3).prop_map(|(n, off)| n * 32_768 + off - 1)],
            1..6,
        ),
        budget in 1_000u64..50_000,
    ) {
        let puzzle = grid(&line);
        let mut replay = Replay::new(&puzzle, method);
        replay.learn(&Survey::new(&puzzle, method).run(surveyed));
        for target in targets {
            while !replay.seek(target, budget) {}
            let mut straight = Search::new(&puzzle, method);
            straight.by_ref().take(target as usize).for_each(drop);
            prop_assert_eq!(replay.search(), &straight);
        }
    }
}
