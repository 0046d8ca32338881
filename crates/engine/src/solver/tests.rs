//! Every back end that runs here, against the reference solver and against the others.

use std::fmt::Debug;

use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::RngSeed;

use super::board::Board;
use super::search::{Backtracker, Stop};
use super::vector::{BackEnd, Task, Vector, run};
use super::weights::{CandidateWeights, CellWeights, Weights};
use super::*;
use crate::grid::{Cell, Digit};

/// The result of a task, which must be the same on every back end that this processor has.
fn everywhere<T: Task<Output: PartialEq + Debug> + Copy>(task: T) -> T::Output {
    let result = run(task);
    for (name, back_end) in BackEnd::all() {
        assert_eq!(back_end.run(task), result, "on {name}");
    }
    result
}

/// The number of solutions up to 2, once the evidence is checked.
fn verdict(grid: &Grid) -> u64 {
    let task = Find { grid, banned: None, first_only: false, budget: FRAME_BUDGET };
    let solutions = match everywhere(task).0.unwrap_or_else(|| panic!("{grid} stalls")) {
        Solutions::None => vec![],
        Solutions::One(only) => vec![only],
        Solutions::Two(one, other) => {
            assert_ne!(one, other, "{grid}");
            vec![one, other]
        }
    };
    for solution in &solutions {
        assert!(reference::solves(solution.values(), grid.values()), "{grid}");
    }
    solutions.len() as u64
}

/// Counts to 30 with careful guesses, which otherwise only grids that stall would reach.
#[derive(Clone, Copy)]
struct CountCarefully<'a>(&'a Grid, fn() -> Box<dyn Weights>);

impl Task for CountCarefully<'_> {
    type Output = u64;

    fn run<V: Vector>(self) -> u64 {
        let (mut search, mut weights) = (Backtracker::<V>::new(), self.1());
        search.restart(&Board::new(self.0));
        let solves = |_: &u64| {
            let stop = search.advance(Some(&mut *weights), &mut 0, u64::MAX);
            search.drop_branch();
            matches!(stop, Stop::Solution)
        };
        (0..30).take_while(solves).count() as u64
    }
}

fn candidate() -> impl Strategy<Value = Candidate> {
    (0..81usize, 0..9usize)
        .prop_map(|(cell, digit)| Candidate { cell: Cell::at(cell), digit: Digit::at(digit) })
}

/// Up to `most` givens that do not clash.
fn scattered(most: usize) -> impl Strategy<Value = Grid> {
    prop::collection::vec(candidate(), 0..=most).prop_map(|entries| {
        entries.into_iter().fold(Grid::EMPTY, |grid, Candidate { cell, digit }| {
            if grid.candidates(cell).contains(digit) { grid.with(cell, Some(digit)) } else { grid }
        })
    })
}

/// Part of a solution, perhaps with a slip, so that all three outcomes are common.
fn puzzle() -> impl Strategy<Value = Grid> {
    let kept = prop_oneof![3 => 24..45usize, 1 => 45..=81usize]
        .prop_flat_map(|count| subsequence(Cell::all().collect::<Vec<_>>(), count));
    (scattered(8), kept, prop::option::of(candidate())).prop_map(|(start, kept, slip)| {
        let solution = any_solution(&start).unwrap_or(start);
        let grid = kept.iter().fold(Grid::EMPTY, |grid, &cell| grid.with(cell, solution.get(cell)));
        slip.map_or(grid, |slip| grid.with(slip.cell, Some(slip.digit)))
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_verdict_is_the_reference_solvers(grid in prop_oneof![puzzle(), scattered(50)]) {
        prop_assert_eq!(verdict(&grid), reference::count(grid.values(), 2));
    }

    #[test]
    fn the_count_is_the_reference_solvers(grid in puzzle(), limit in 0..60u64) {
        let (count, _) = everywhere(CountUpTo { grid: &grid, limit });
        prop_assert_eq!(count, reference::count(grid.values(), limit));
    }

    #[test]
    fn a_ban_leaves_exactly_the_solutions_without_that_candidate(
        grid in puzzle(),
        cell in (0..81usize).prop_map(Cell::at),
    ) {
        // A digit of some solution, since most others would change nothing.
        let digit = any_solution(&grid).and_then(|found| found.get(cell)).unwrap_or(Digit::at(0));
        let banned = Candidate { cell, digit };
        everywhere(Find { grid: &grid, banned: Some(banned), first_only: true, budget: u64::MAX });
        let exists = Digit::all()
            .filter(|&other| other != digit && grid.get(cell).is_none_or(|given| given == other))
            .any(|other| reference::count(grid.with(cell, Some(other)).values(), 1) == 1);
        let found = solve_without(&grid, banned);
        prop_assert_eq!(found.is_some(), exists);
        if let Some(found) = found {
            prop_assert!(reference::solves(found.values(), grid.values()));
            prop_assert_ne!(found.get(cell), Some(digit));
        }
    }

    #[test]
    fn careful_guesses_find_each_solution_once(grid in puzzle()) {
        let count = reference::count(grid.values(), 30);
        let kinds: [fn() -> Box<dyn Weights>; 2] =
            [|| Box::new(CellWeights::new()), || Box::new(CandidateWeights::new())];
        for weights in kinds {
            prop_assert_eq!(everywhere(CountCarefully(&grid, weights)), count);
        }
    }

    #[test]
    fn a_budget_gives_the_whole_answer_or_none(grid in puzzle(), budget in 0..100u64) {
        match solve_within(&grid, budget) {
            Some(outcome) => prop_assert!(budget > 0 && outcome == solve(&grid)),
            None => prop_assert!(budget < work(&grid)),
        }
    }
}

/// The grids of `stalls.txt` with their numbers of solutions, each in all nine rotations of its
/// bands and stacks, since a guess depends on where things lie.
fn stalls() -> Vec<(Grid, u64)> {
    let lines = include_str!("stalls.txt").lines().filter(|line| !line.starts_with('#'));
    let rotations = |line: &str| {
        let (grid, count) = line.split_once(' ').unwrap();
        let (grid, count): (Grid, u64) = (grid.parse().unwrap(), count.parse().unwrap());
        (0..9).map(move |turn| {
            let from = |cell| (cell / 9 + turn / 3 * 3) % 9 * 9 + (cell + turn % 3 * 3) % 9;
            (Grid::of(std::array::from_fn(|cell| grid.values()[from(cell)])), count)
        })
    };
    lines.flat_map(rotations).collect()
}

/// What the worst grids known may take. It leaves the page's budget a margin for those not known.
const STALL: u64 = FRAME_BUDGET / 4;

#[test]
fn the_worst_grids_known_take_a_quarter_of_a_frame_at_most() {
    for (grid, count) in stalls() {
        assert_eq!(verdict(&grid), count, "{grid}");
        assert!(work(&grid) <= STALL, "{grid} takes {}", work(&grid));
    }
}

#[test]
fn a_grid_with_several_solutions_gets_the_two_that_were_released() {
    for line in include_str!("chosen.txt").lines().filter(|line| !line.starts_with('#')) {
        let grids: Vec<Grid> = line.split(' ').map(|grid| grid.parse().unwrap()).collect();
        assert_eq!(solve(&grids[0]), Outcome::Multiple(grids[1], grids[2]), "{}", grids[0]);
        assert_eq!(any_solution(&grids[0]), Some(grids[1]), "{}", grids[0]);
    }
}

#[test]
fn counting_and_banning_do_not_stall_on_or_near_them() {
    for (grid, count) in stalls().into_iter().step_by(9) {
        let (counted, work) = everywhere(CountUpTo { grid: &grid, limit: 2 });
        assert_eq!(counted, count, "{grid}");
        assert!(work <= FRAME_BUDGET, "counting {grid} takes {work}");
        for given in grid.entries() {
            // Without the given, the barren grid is one branch of a search that has solutions.
            let grid = &grid.with(given.cell, None);
            let (_, work) = run(CountUpTo { grid, limit: 100 });
            assert!(work <= FRAME_BUDGET, "counting {grid} takes {work}");
            let task = Find { grid, banned: Some(given), first_only: true, budget: STALL };
            assert!(run(task).0.is_some(), "{grid} stalls without {given}");
        }
    }
}

#[test]
fn the_empty_grid_and_full_grids_are_no_special_case() {
    assert_eq!(verdict(&Grid::EMPTY), 2);
    assert_eq!(count_up_to(&Grid::EMPTY, 10_000), 10_000);
    assert_eq!(verdict(&Grid::of([9; 81])), 0);
    let full = any_solution(&Grid::EMPTY).unwrap();
    assert_eq!(solve(&full), Outcome::Unique(full));
}

#[test]
#[ignore = "needs the data folder in NINEFOLD_DATA"]
fn every_reference_puzzle_gets_its_answer() {
    let folder = std::env::var("NINEFOLD_DATA").expect("NINEFOLD_DATA names the data folder");
    let mut checked = 0;
    for entry in std::fs::read_dir(format!("{folder}/puzzles")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "txt") {
            continue;
        }
        let puzzles = std::fs::read_to_string(&path).unwrap();
        let answers = std::fs::read_to_string(path.with_extension("answers")).unwrap();
        assert_eq!(puzzles.lines().count(), answers.lines().count(), "{}", path.display());
        for (line, answer) in puzzles.lines().zip(answers.lines()) {
            let grid = line.parse().unwrap();
            let found = match solve(&grid) {
                Outcome::Unique(solution) => format!("{} {solution}", verdict(&grid)),
                _ => format!("{} -", verdict(&grid)),
            };
            assert_eq!(found, answer, "{line}");
            checked += 1;
        }
    }
    assert!(checked > 0, "no puzzles in {folder}/puzzles");
}
