//! Every step that the tutor gives, over generated puzzles of every kind.

use std::collections::BTreeMap;

use ninefold_engine::generate::any::{Generator, Kind, Order};
use ninefold_engine::generate::{self, Symmetry, Target};
use ninefold_engine::puzzle::{Candidate, Progress, Puzzle, Size};
use ninefold_engine::teach::{Explanation, Technique, rating_path};

use crate::kinds::random;
use crate::lessons::Pupil;
use crate::paths::made_proper;

/// Of one technique in one position. Chains and sets can be thousands, so these are spread over all.
const MOST_STEPS: usize = 12;

#[derive(Default)]
struct Sweep {
    puzzles: usize,
    positions: usize,
    proved: BTreeMap<String, usize>,
    /// For each kind of fault, how often it came, and the first case.
    faults: BTreeMap<String, (usize, String)>,
}

impl Sweep {
    fn check(&mut self, pupil: &Pupil, step: &Explanation) {
        match pupil.judge(step) {
            Ok(()) if step.rated.is_some() => {}
            Ok(()) => *self.proved.entry(step.technique.clone()).or_default() += 1,
            Err(fault) => self.note(pupil, step, &fault),
        }
    }

    fn note(&mut self, pupil: &Pupil, step: &Explanation, fault: &str) {
        let kind = fault.chars().take_while(|&it| it != ':').filter(|it| !it.is_ascii_digit());
        let key = format!("{} {}", step.title, kind.collect::<String>());
        self.faults.entry(key).or_insert_with(|| (0, pupil.describe(step, fault))).0 += 1;
    }

    fn follow(&mut self, mut pupil: Pupil, steps: impl IntoIterator<Item = Explanation>) {
        for step in steps {
            self.check(&pupil, &step);
            pupil.copy(&step);
        }
    }

    /// Follows the paths, and stops to ask at some of the steps beyond singles.
    fn puzzle(&mut self, puzzle: &Puzzle, most_stops: usize) {
        self.puzzles += 1;
        let mut pupil = Pupil::new(puzzle, Progress::default());
        if let Ok(path) = rating_path(puzzle, &pupil.progress) {
            self.follow(pupil.clone(), path);
        }
        let path: Vec<Explanation> = pupil.tutor().path().collect();
        let hard: Vec<usize> = (0..path.len()).filter(|&at| !path[at].single).collect();
        let stops: Vec<usize> =
            hard.iter().copied().cycle().skip(self.puzzles).take(most_stops).collect();
        for (at, step) in path.iter().enumerate() {
            if stops.contains(&at) {
                self.position(&pupil);
            }
            self.check(&pupil, step);
            pupil.copy(step);
        }
        assert_eq!(pupil.board(), pupil.solution, "{puzzle:?}");
    }

    fn position(&mut self, pupil: &Pupil) {
        self.positions += 1;
        let tutor = pupil.tutor();
        for technique in Technique::all() {
            let open = tutor.steps_of(technique);
            for step in open.iter().step_by(open.len().div_ceil(MOST_STEPS).max(1)) {
                assert_eq!(step.technique, technique.slug());
                self.check(pupil, step);
            }
        }

        let hint = tutor.hint();
        let first_digit = hint.iter().position(|step| step.placement.is_some());
        assert_eq!(first_digit, Some(hint.len() - 1), "{:?}", pupil.puzzle);
        self.follow(pupil.clone(), hint);

        let board = pupil.notes();
        let is_wrong = |it: &Candidate| pupil.solution.get(it.cell) != Some(it.digit);
        let wrong: Vec<Candidate> = board.within(board.empty).filter(is_wrong).collect();
        if let Some(&asked) = self.positions.checked_rem(wrong.len()).map(|at| &wrong[at]) {
            let answer = tutor.why_not(asked);
            let is_last = |step: &Explanation| {
                step.eliminations.contains(&asked)
                    || step.placement.is_some_and(|it| board.are_rivals(it, asked))
            };
            if answer.iter().position(is_last) != Some(answer.len() - 1) {
                let fault = format!("wanted an answer that ends once it has told why not: {asked}");
                self.note(pupil, &answer[0], &fault);
            }
            self.follow(pupil.clone(), answer);
        }
    }

    fn generated(&mut self, order: Order, count: u64, most_stops: usize) {
        let generator = Generator::new(order, 15).unwrap();
        (0..count)
            .for_each(|index| self.puzzle(&generator.puzzle(index).unwrap().puzzle, most_stops));
    }

    fn classic(&mut self, count: u64, most_stops: usize) {
        self.generated(Order::new(unrated().with_minimal(true)), count, most_stops);
    }

    /// So many of each kind, and as many with random mixtures of rules.
    fn other_kinds(&mut self, side: usize, count: u64, most_stops: usize) {
        let order = Order::new(unrated()).with_size(Size::new(side).unwrap());
        let orders = Kind::ALL.iter().map(|&kind| order.with_kinds(kind));
        for order in orders.filter(|&order| Generator::new(order, 0).is_ok()) {
            self.generated(order, count, most_stops);
        }
        let mixtures = (0..count * 6).map(|seed| random::puzzle(1000 + seed, side, side * side));
        mixtures.filter_map(made_proper).for_each(|(puzzle, _)| self.puzzle(&puzzle, most_stops));
    }

    /// No step had a fault, and so many techniques had their turn.
    fn conclude(self, least_techniques: usize) {
        let Self { puzzles, positions, proved, faults } = self;
        let steps: usize = proved.values().sum();
        println!(
            "{steps} steps proved in {puzzles} puzzles, with every question at {positions} positions"
        );
        println!("{proved:?}");
        faults.values().for_each(|(count, first)| println!("\n{count} times: {first}"));
        assert!(faults.is_empty(), "{:#?}", faults.keys());
        assert!(proved.len() >= least_techniques, "only {} techniques", proved.len());
    }
}

fn unrated() -> generate::Order {
    generate::Order::new(Target::Unrated).with_symmetry(Symmetry::None)
}

#[test]
fn every_step_of_classic_puzzles_is_proved() {
    let mut sweep = Sweep::default();
    sweep.classic(100, 1);
    sweep.conclude(35);
}

#[test]
fn every_step_of_other_kinds_is_proved() {
    let mut sweep = Sweep::default();
    sweep.other_kinds(6, 10, 1);
    sweep.other_kinds(9, 2, 1);
    sweep.conclude(40);
}

#[test]
#[ignore = "takes about half a minute"]
fn every_step_of_thousands_of_classic_puzzles_is_proved() {
    let mut sweep = Sweep::default();
    sweep.classic(1500, 1);
    sweep.conclude(45);
}

#[test]
#[ignore = "takes about half a minute"]
fn every_step_of_hundreds_of_other_puzzles_is_proved() {
    let mut sweep = Sweep::default();
    sweep.other_kinds(6, 60, 1);
    sweep.other_kinds(8, 5, 1);
    sweep.other_kinds(9, 10, 1);
    sweep.conclude(50);
}
