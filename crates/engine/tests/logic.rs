//! Every step is true, and every explanation can be checked against the board.

use ninefold_engine::generate::{Generator, Order, Puzzle, Symmetry, Target};
use ninefold_engine::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid};
use ninefold_engine::logic::{Deduction, NotUnique, Path, Position, Step, Technique, Unsound};
use ninefold_engine::rating::{Level, rate, rate_deep};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::checker::assert_checkable;

const P: &str = "4.21...8.......2.5.1..........8.67.996..4..5...5.27....76...5...4.....2.....1..6.";

/// Arto Inkala's puzzle of 2012, which the press called the world's hardest.
const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn grid(line: &str) -> Grid {
    line.parse().unwrap()
}

/// Random puzzles with no spare orbit of givens, of each symmetry in turn.
fn generated(seed: u64, count: usize) -> impl Iterator<Item = Puzzle> {
    (0..).zip(Symmetry::all().cycle()).take(count).map(move |(index, symmetry)| {
        let order = Order::new(Target::Unrated).with_symmetry(symmetry);
        Generator::new(order, seed).unwrap().puzzle(index).unwrap()
    })
}

/// `(givens, step number, title)`: one step of every technique and common name.
fn tour() -> impl Iterator<Item = (Grid, usize, &'static str)> {
    include_str!("data/tour.txt").lines().map(|line| {
        let fields: Vec<_> = line.splitn(3, ' ').collect();
        (grid(fields[0]), fields[1].parse().unwrap(), fields[2])
    })
}

/// Follows a path to the solution, and checks each step against it.
fn assert_sound(path: Path, solution: &Grid, mut also: impl FnMut(&Step)) {
    let is_true = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
    let mut end = None;
    for step in path {
        let Step { position, deduction, .. } = &step;
        assert!(deduction.placement.iter().all(is_true), "{}: {deduction:?}", position.grid());
        assert!(!deduction.eliminations.iter().any(is_true), "{}: {deduction:?}", position.grid());
        also(&step);
        end.insert(position.clone()).apply(deduction);
        assert_ne!(end.as_ref(), Some(position), "a step must change something");
    }
    assert_eq!(end.unwrap().grid(), solution);
}

#[test]
fn generated_puzzles_are_solved_by_true_and_checkable_steps() {
    for Puzzle { givens, solution, .. } in generated(1, 1000) {
        assert_sound(Path::new(&givens).unwrap(), &solution, assert_checkable);
    }
}

#[test]
#[ignore = "slow; NINEFOLD_SOUNDNESS sets the number of puzzles"]
fn many_generated_puzzles_are_solved_by_true_and_checkable_steps() {
    let count = std::env::var("NINEFOLD_SOUNDNESS").map_or(20_000, |count| count.parse().unwrap());
    for Puzzle { givens, solution, .. } in generated(2, count) {
        assert_sound(Path::new(&givens).unwrap(), &solution, assert_checkable);
    }
}

#[test]
fn the_tour_shows_every_technique_and_common_name() {
    for (givens, number, title) in tour() {
        let step = Path::new(&givens).unwrap().nth(number - 1).unwrap();
        assert_eq!(step.explain().title, title, "{givens}");
        assert_checkable(&step);
    }
    // A direct claiming always has an easier twin.
    let techniques =
        Technique::all().filter(|&it| it != Technique::DirectClaiming).map(Technique::name);
    let common =
        ["Skyscraper", "Two-string kite", "Turbot fish", "W-wing", "XY-chain", "Remote pair"];
    for title in techniques.chain(common) {
        assert!(tour().any(|stop| stop.2 == title), "{title}");
    }
}

#[test]
fn the_hardest_puzzles_get_a_lower_bound_and_still_finish() {
    let givens = grid(INKALA);
    let rating = rate(&givens).unwrap();
    assert_eq!(rating.to_string(), "Extreme 9.5+ · Trial and error");
    let solution =
        grid("812753649943682175675491283154237896369845721287169534521974368438526917796318452");
    let mut steps = Vec::new();
    assert_sound(Path::new(&givens).unwrap(), &solution, |step| {
        assert_checkable(step);
        steps.push(step.deduction.clone());
    });
    let highest = |steps: &[Deduction]| steps.iter().map(|step| step.score).max().unwrap();
    let first_placement = steps.iter().position(|step| step.placement.is_some()).unwrap();
    let hardest = steps.iter().find(|step| step.score == rating.er).map(|step| step.technique);
    assert_eq!(
        (highest(&steps), highest(&steps[..=first_placement]), steps[0].score, hardest),
        (rating.er, rating.ep, rating.ed, Some(rating.hardest))
    );
    assert_eq!(rating.level, Level::of(rating.er));
}

#[test]
fn the_hardest_step_of_a_deep_rating_is_checkable_with_its_inner_chains() {
    let mut inner_techniques = Vec::new();
    for line in include_str!("data/deep.txt").lines() {
        let deep = rate_deep(&grid(&line[..81]), |_| {}).unwrap();
        let step = deep.hardest.unwrap();
        assert_eq!(
            (step.deduction.score, step.deduction.technique),
            (deep.rating.er, deep.rating.hardest)
        );
        assert_checkable(&step);
        let inner = (0..=step.explain().links.len()).filter_map(|link| step.inner(link));
        inner_techniques.extend(inner.map(|inner| inner.deduction.technique));
    }
    for technique in [Technique::ForcingChain, Technique::MultipleChains, Technique::DynamicChains]
    {
        assert!(inner_techniques.contains(&technique), "{technique}");
    }
}

#[test]
fn a_deep_rating_tells_of_each_step_and_never_goes_back() {
    let mut told = Vec::new();
    let rating = rate_deep(&grid(INKALA), |headway| told.push(headway)).unwrap().rating;
    assert!(told.iter().map(|headway| headway.steps).eq(1..=told.len()));
    assert!(told.is_sorted_by(|a, b| a.at_least <= b.at_least && a.candidates > b.candidates));
    assert_eq!(told.last().map(|last| (last.at_least, last.candidates)), Some((rating.er, 0)));
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn a_sample_of_the_hardest_lists_is_explained_to_the_end() {
    let folder = std::env::var("NINEFOLD_DATA").expect("NINEFOLD_DATA names the data folder");
    for (set, every) in [("hard1106", 10), ("hard11", 250), ("top1465", 20), ("17clue", 10)] {
        let read =
            |kind| std::fs::read_to_string(format!("{folder}/puzzles/{set}.{kind}")).unwrap();
        for (givens, answer) in read("txt").lines().zip(read("answers").lines()).step_by(every) {
            assert_sound(Path::new(&grid(givens)).unwrap(), &grid(&answer[2..]), assert_checkable);
        }
    }
}

#[test]
fn hints_are_true_from_any_position_that_allows_the_solution() {
    let mut random = SplitMix64::seed_from_u64(3);
    let mut uniqueness = 0;
    for Puzzle { givens, solution, .. } in generated(3, 1500) {
        // A player who has filled a few cells and struck out candidates in no logical order.
        let (mut played, mut notes) = (givens, [DigitSet::EMPTY; 81]);
        for Candidate { cell, digit } in solution.entries() {
            match random.next_u32() % 64 {
                0 => played.set(cell, Some(digit)),
                1..6 => {
                    let bits = random.next_u32();
                    let noted = |other: &Digit| *other == digit || bits >> other.index() & 1 == 1;
                    notes[cell.index()] = DigitSet::ALL.iter().filter(noted).collect();
                }
                _ => {}
            }
        }
        let path = Path::resume(&givens, Position::with_notes(&played, &notes)).unwrap();
        assert_sound(path, &solution, |step| {
            assert_checkable(step);
            uniqueness += usize::from(matches!(
                step.deduction.technique,
                Technique::UniqueRectangle | Technique::Bug
            ));
        });
    }
    assert!(uniqueness > 20, "only {uniqueness} steps relied on uniqueness");
}

#[test]
fn a_mistake_is_named_before_any_hint() {
    let (givens, r1c2) = (grid(P), Cell::new(1).unwrap());
    let resume = |position| Path::resume(&givens, position).unwrap_err();
    for wrong in [3, 4] {
        let played = givens.with(r1c2, Digit::new(wrong));
        assert_eq!(resume(Position::new(&played)), Unsound::WrongDigits(CellSet::only(r1c2)));
    }
    let mut notes = [DigitSet::EMPTY; 81];
    notes[r1c2.index()] = !DigitSet::only(Digit::new(5).unwrap());
    let struck = Position::with_notes(&givens, &notes);
    assert_eq!(resume(struck).to_string(), "the right digit is missing from the notes in r1c2");
    assert_eq!(resume(Position::new(&Grid::EMPTY)), Unsound::WrongDigits(givens.filled()));
}

#[test]
fn only_a_unique_puzzle_has_a_path_and_a_rating() {
    let two = grid(P).with(Cell::from_row_column(3, 8).unwrap(), None);
    let mistyped = grid(P).with(Cell::new(2).unwrap(), Digit::new(3));
    for (givens, why) in [
        (two, NotUnique::SeveralSolutions),
        (Grid::EMPTY, NotUnique::SeveralSolutions),
        (mistyped, NotUnique::NoSolution),
        (grid(&"1".repeat(81)), NotUnique::NoSolution),
    ] {
        assert_eq!(rate(&givens), Err(why));
        assert_eq!(rate_deep(&givens, |_| {}), Err(why));
        assert_eq!(Path::new(&givens).unwrap_err(), why);
        assert_eq!(
            Path::resume(&givens, Position::new(&givens)).unwrap_err(),
            Unsound::Puzzle(why)
        );
    }
}

#[test]
fn a_full_grid_needs_no_step() {
    let full = generated(4, 1).next().unwrap().solution;
    assert_eq!(Path::new(&full).unwrap().count(), 0);
    assert_eq!(rate(&full).map(|rating| (rating.er.tenths(), rating.level)), Ok((0, Level::Easy)));
    let deep = rate_deep(&full, |_| {}).unwrap();
    assert_eq!((Ok(deep.rating), deep.hardest), (rate(&full), None));
}
