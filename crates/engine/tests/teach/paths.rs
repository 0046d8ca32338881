//! Paths, hints and levels for puzzles of every kind.

use std::collections::BTreeSet;

use ninefold_engine::logic::NotUnique;
use ninefold_engine::puzzle::{Cage, Cell, Grid, Progress, Puzzle, Symbols};
use ninefold_engine::rating::Level;
use ninefold_engine::rating::any::rate;
use ninefold_engine::solver::any::{Outcome, solve};
use ninefold_engine::teach::{Explanation, Family, Tutor};

use crate::kinds::{EVERYDAY_SETS, Sample, full_set, random, samples};
use crate::lessons::Pupil;

/// The path from a position, with every step checked.
fn walk(puzzle: &Puzzle, solution: Grid, progress: Progress) -> Vec<Explanation> {
    let pupil = Pupil { puzzle, solution, progress };
    let path = pupil.tutor().path();
    pupil.finish(path)
}

fn has_trial(steps: &[Explanation]) -> bool {
    steps.iter().any(|step| step.family == Family::Trial)
}

pub fn proper(samples: Vec<Sample>) -> impl Iterator<Item = (Puzzle, Grid)> {
    let samples = samples.into_iter().filter(|sample| sample.count == 1);
    samples.map(|sample| (sample.puzzle, sample.solution.unwrap()))
}

/// The solution's digits in every so many cells.
fn part_filled(puzzle: &Puzzle, solution: &Grid, every: usize) -> Progress {
    let mut progress = Progress::default();
    for cell in (puzzle.cells() - puzzle.givens().filled()).iter().step_by(every) {
        progress[cell].digit = solution.get(cell);
    }
    progress
}

/// The puzzle with more givens, until it has one solution.
pub fn made_proper(mut puzzle: Puzzle) -> Option<(Puzzle, Grid)> {
    loop {
        match solve(&puzzle) {
            Outcome::None => return None,
            Outcome::Unique(solution) => return Some((puzzle, solution)),
            Outcome::Multiple(one, other) => {
                let open = one.differences(&other);
                let cell = open.iter().nth(open.len() / 2)?;
                puzzle = puzzle.with_givens(puzzle.givens().with(cell, one.get(cell)));
            }
        }
    }
}

#[test]
fn every_step_of_the_samples_is_sound_and_no_harder_than_the_rating_says() {
    for (puzzle, solution) in proper(samples()) {
        let steps = walk(&puzzle, solution, Progress::default());
        let difficulty = rate(&puzzle).unwrap();
        assert_eq!(has_trial(&steps), difficulty.hardest == "Trial and error", "{puzzle:?}");
        let has_chain = steps.iter().any(|step| step.family >= Family::Chain);
        assert!(!has_chain || difficulty.level >= Level::Master, "{puzzle:?}");
    }
}

#[test]
fn every_step_of_random_puzzles_is_sound_from_any_position() {
    let sizes = [(4, 60), (5, 60), (6, 120), (7, 30), (8, 30), (9, 50), (10, 4), (12, 3)];
    let mut techniques = BTreeSet::new();
    for (side, count) in sizes {
        let blanks = side * side * if side > 9 { 14 } else { 19 } / 20;
        let puzzles = (0..count).map(|seed| random::puzzle(seed, side, blanks));
        for (puzzle, solution) in puzzles.filter_map(made_proper) {
            let steps = walk(&puzzle, solution, Progress::default());
            techniques.extend(steps.into_iter().map(|step| step.technique));
            let mut progress = part_filled(&puzzle, &solution, 7);
            // Notes that a player has struck, by some reasoning of their own.
            for entry in solution.entries().step_by(5) {
                let wrong = puzzle.size().digits().iter().filter(|&digit| digit != entry.digit);
                progress[entry.cell].struck = wrong.step_by(3).collect();
            }
            walk(&puzzle, solution, progress);
        }
    }
    assert!(techniques.len() >= 20, "the puzzles are too easy to test much: {techniques:?}");
}

#[test]
fn the_largest_killers_are_explained_in_their_own_symbols() {
    let (plain, solution) = proper(samples()).find(|(it, _)| it.size().side() == 16).unwrap();
    let cells: Vec<Cell> = plain.cells().iter().collect();
    for (&symbols, lengths) in Symbols::ALL.iter().zip([[3, 6], [2, 10], [5, 8], [1, 15]]) {
        let mut layout = plain.layout().clone();
        layout.symbols = symbols;
        for row in cells.chunks(16) {
            let [first, second] = lengths;
            for cage in [&row[..first], &row[first..second], &row[second..]] {
                let sum = cage.iter().map(|&cell| solution.get(cell).unwrap().value()).sum();
                layout.cages.push(Cage { sum: Some(sum), cells: cage.iter().copied().collect() });
            }
        }
        let mut givens = *plain.givens();
        plain.givens().entries().step_by(5).for_each(|it| givens.set(it.cell, None));
        let (puzzle, solution) =
            made_proper(Puzzle::new(layout).unwrap().with_givens(givens)).unwrap();
        let steps = walk(&puzzle, solution, Progress::default());
        assert!(steps.iter().any(|step| !step.cages.is_empty()));
    }
}

#[test]
fn hints_alone_finish_a_half_filled_puzzle() {
    for (puzzle, solution) in proper(samples()).filter(|(it, _)| it.size().side() <= 9) {
        let progress = part_filled(&puzzle, &solution, 9);
        let mut pupil = Pupil { puzzle: &puzzle, solution, progress };
        let mut since_a_digit = 0;
        while let Some(step) = pupil.tutor().hint().into_iter().next() {
            pupil.take(&step);
            since_a_digit = if step.placement.is_some() { 0 } else { since_a_digit + 1 };
            assert!(since_a_digit <= 12, "{puzzle:?}");
        }
        assert_eq!(pupil.board(), solution);
    }
}

#[test]
fn a_hint_without_notes_leans_on_nothing_earlier() {
    for (puzzle, solution) in proper(samples()) {
        for every in 2..6 {
            let tutor = Tutor::new(&puzzle, &part_filled(&puzzle, &solution, every)).unwrap();
            let step = &tutor.hint()[0];
            assert!(!step.sentence.contains("earlier") && !step.sentence.contains("note left"));
        }
    }
}

#[test]
fn a_killer_is_not_drowned_in_strikes() {
    for (puzzle, solution) in proper(samples()).filter(|(it, _)| !it.cages().is_empty()) {
        let steps = walk(&puzzle, solution, Progress::default());
        let strikes = steps.iter().filter(|step| step.placement.is_none()).count();
        assert!(strikes <= puzzle.cages().len() / 2, "{strikes} in {puzzle:?}");
    }
}

#[test]
fn trial_says_what_it_is() {
    let hardest =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let puzzle = Puzzle::from(hardest.parse::<ninefold_engine::grid::Grid>().unwrap());
    let Outcome::Unique(solution) = solve(&puzzle) else { panic!("not a proper puzzle") };
    let steps = walk(&puzzle, solution, Progress::default());
    assert_eq!(
        steps[0].sentence,
        "No technique leads to a digit here, so this is trial and error. With 2, 6 or 9 in r4c3, every way of going on reaches a dead end. So r4c3 is 4."
    );
}

#[test]
fn only_a_proper_puzzle_and_a_sound_position_have_a_path() {
    for sample in samples().iter().filter(|sample| sample.count != 1) {
        let fault =
            if sample.count == 0 { NotUnique::NoSolution } else { NotUnique::SeveralSolutions };
        assert_eq!(Tutor::new(&sample.puzzle, &Progress::default()).err(), Some(fault));
        assert_eq!(rate(&sample.puzzle), Err(fault));
    }
    for (puzzle, solution) in proper(samples()) {
        let right = solution.entries().find(|it| puzzle.givens().get(it.cell).is_none()).unwrap();
        let (mut misplaced, mut struck) = (Progress::default(), Progress::default());
        misplaced[right.cell].digit = puzzle.size().digits().iter().find(|&it| it != right.digit);
        struck[right.cell].struck.insert(right.digit);
        assert_eq!(Tutor::new(&puzzle, &misplaced).err(), Some(NotUnique::NoSolution));
        assert_eq!(Tutor::new(&puzzle, &struck).err(), Some(NotUnique::NoSolution));
        assert_eq!(Tutor::new(&puzzle, &solution.into()).unwrap().hint(), []);
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn the_everyday_sets_are_explained_mostly_without_trial() {
    for set in EVERYDAY_SETS {
        let (mut all, mut tried, mut levels) = (0, 0, [0; 6]);
        for (puzzle, solution) in proper(full_set(set)) {
            let steps = walk(&puzzle, solution, Progress::default());
            let difficulty = rate(&puzzle).unwrap();
            assert_eq!(has_trial(&steps), difficulty.hardest == "Trial and error", "{puzzle:?}");
            all += 1;
            tried += usize::from(has_trial(&steps));
            levels[difficulty.level as usize] += 1;
        }
        println!("{set}: {} of {all} without trial; easy to extreme {levels:?}", all - tried);
        assert!(tried * 2 <= all, "{set}");
    }
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn the_hardest_sets_are_explained_to_the_end() {
    // Most of the time goes into proving each unique, which the solver's own checks do for all.
    for (set, every) in [("killer-hard", 5), ("sixteen-hard", 5), ("killer-extreme", 14)] {
        for (puzzle, solution) in proper(full_set(set)).step_by(every) {
            walk(&puzzle, solution, Progress::default());
        }
    }
}
