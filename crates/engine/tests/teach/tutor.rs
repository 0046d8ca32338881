//! What the tutor promises of its answers, besides that each step is sound.

use ninefold_engine::generate::{Generator, Order, Target};
use ninefold_engine::puzzle::{Candidate, Progress, Puzzle};
use ninefold_engine::rating::Level;
use ninefold_engine::teach::{Explanation, Family, Technique, Techniques};

use crate::lessons::Pupil;
use crate::reference::can_be_dropped;

fn puzzles(level: Level, count: u64) -> impl Iterator<Item = Puzzle> {
    let generator = Generator::new(Order::new(Target::Level(level)), 15).unwrap();
    (0..count).map(move |index| generator.puzzle(index).unwrap().givens.into())
}

pub fn technique_of(step: &Explanation) -> Technique {
    step.technique.parse().unwrap()
}

#[test]
fn an_easy_puzzle_takes_singles_alone() {
    for puzzle in puzzles(Level::Easy, 30) {
        let pupil = Pupil::new(&puzzle, Progress::default());
        let path = pupil.tutor().path();
        // It needs no notes, so a naked single would be harder to see than it has to be.
        let is_at_a_glance = |step: &Explanation| technique_of(step) <= Technique::HiddenSingle;
        assert!(pupil.finish(path).iter().all(is_at_a_glance), "{puzzle:?}");
    }
}

#[test]
fn techniques_that_are_off_never_appear() {
    for puzzle in puzzles(Level::Master, 5).chain(puzzles(Level::Expert, 5)) {
        let pupil = Pupil::new(&puzzle, Progress::default());
        let used = pupil.tutor().path().map(|step| technique_of(&step));
        let off: Techniques =
            used.chain(Techniques::uniqueness().iter()).filter(|it| it.can_be_off()).collect();
        let tutor = pupil.tutor().without(off);
        let wrong = pupil
            .notes()
            .within(puzzle.cells())
            .find(|it| pupil.solution.get(it.cell) != Some(it.digit));
        let mut answers = pupil.clone().finish(tutor.path());
        answers.extend(
            tutor.hint().into_iter().chain(tutor.steps()).chain(tutor.why_not(wrong.unwrap())),
        );
        assert!(answers.iter().all(|step| !off.contains(technique_of(step))), "{puzzle:?}");
    }
}

#[test]
fn with_everything_off_singles_and_trial_still_finish() {
    for puzzle in puzzles(Level::Hard, 3) {
        let pupil = Pupil::new(&puzzle, Progress::default());
        let path = pupil.tutor().without(Technique::all().collect()).path();
        let steps = pupil.finish(path);
        assert!(steps.iter().any(|step| step.family == Family::Trial));
        assert!(steps.iter().all(|step| step.single || step.family == Family::Trial));
    }
}

#[test]
fn hints_alone_finish_a_hard_puzzle_a_step_or_a_digit_at_a_time() {
    for puzzle in puzzles(Level::Master, 4).chain(puzzles(Level::Extreme, 2)) {
        for most in [1, usize::MAX] {
            let mut pupil = Pupil::new(&puzzle, Progress::default());
            while pupil.board() != pupil.solution {
                let hint = pupil.tutor().hint();
                assert!(hint.last().unwrap().placement.is_some());
                hint.iter().take(most).for_each(|step| pupil.take(step));
            }
        }
    }
}

#[test]
fn open_steps_come_simplest_first_and_once_each() {
    for puzzle in puzzles(Level::Master, 3) {
        let steps: Vec<Explanation> =
            Pupil::new(&puzzle, Progress::default()).tutor().steps().collect();
        assert!(steps.iter().map(technique_of).is_sorted());
        for (at, step) in steps.iter().enumerate() {
            assert!(!steps[..at].contains(step), "{step:?}");
        }
    }
}

#[test]
fn why_not_has_no_answer_for_the_right_digit_and_a_short_one_from_the_rules() {
    let puzzle = puzzles(Level::Hard, 1).next().unwrap();
    let pupil = Pupil::new(&puzzle, Progress::default());
    let (board, tutor) = (pupil.notes(), pupil.tutor());
    for right @ Candidate { cell, .. } in pupil.solution.entries() {
        assert_eq!(tutor.why_not(right), []);
        for digit in
            (puzzle.size().digits() - board.notes(cell)).iter().filter(|&it| it != right.digit)
        {
            let [answer] = &tutor.why_not(Candidate { cell, digit })[..] else {
                panic!("{cell} {digit}")
            };
            assert_eq!(answer.technique, "rules");
            let shown = |it| answer.cells.contains(it) && board.grid.get(it).is_some();
            let holder =
                puzzle.peers(cell).iter().any(|it| shown(it) && board.grid.get(it) == Some(digit));
            assert!(holder || shown(cell), "{answer:?}");
        }
    }
}

#[test]
fn why_not_in_an_easy_puzzle_takes_only_easy_steps_that_it_needs() {
    for puzzle in puzzles(Level::Easy, 3) {
        let pupil = Pupil::new(&puzzle, Progress::default());
        let (board, tutor) = (pupil.notes(), pupil.tutor());
        for asked in board.within(board.empty) {
            let answer = tutor.why_not(asked);
            assert!(answer.iter().all(|step| step.family <= Family::Basic), "{asked}: {answer:?}");
            let mut earlier = 0..answer.len().saturating_sub(1);
            assert_eq!(earlier.find(|&at| can_be_dropped(&pupil, &answer, at)), None, "{asked}");
            let mut pupil = pupil.clone();
            answer.iter().for_each(|step| pupil.take(step));
        }
    }
}
