//! Every step that the tutor gives, over generated puzzles of every kind.

use std::collections::BTreeMap;

use ninefold_engine::generate::any::{Generator, Kind, Order};
use ninefold_engine::generate::{self, Symmetry, Target};
use ninefold_engine::puzzle::{Candidate, Progress, Puzzle, Size};
use ninefold_engine::teach::{Explanation, Technique, Techniques, rating_path};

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

    /// Follows the short path. If `asks`, it also follows the rating's, and puts every question at
    /// one of the steps beyond singles.
    fn puzzle(&mut self, puzzle: &Puzzle, asks: bool) {
        self.puzzles += 1;
        let mut pupil = Pupil::new(puzzle, Progress::default());
        if asks && let Ok(path) = rating_path(puzzle, &pupil.progress) {
            self.follow(pupil.clone(), path);
        }
        let path: Vec<Explanation> = pupil.tutor().path().collect();
        let stop = (0..path.len()).filter(|&at| !path[at].single).cycle().nth(self.puzzles);
        for (at, step) in path.iter().enumerate() {
            if asks && stop == Some(at) {
                self.position(&pupil);
            } else if !step.single && !puzzle.is_classic() {
                // Other rules often spoil a swap, and these steps are rare, so all are looked at.
                let tutor = pupil.tutor();
                let open = Techniques::uniqueness().iter().flat_map(|it| tutor.steps_of(it));
                open.for_each(|step| self.check(&pupil, &step));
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

    /// Questions cost far more than a path, so only one puzzle in `every` gets them.
    fn puzzles(&mut self, puzzles: impl Iterator<Item = Puzzle>, every: usize) {
        puzzles.enumerate().for_each(|(index, puzzle)| self.puzzle(&puzzle, index % every == 0));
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

/// None, if the order cannot be met.
fn generated(order: Order, count: u64) -> impl Iterator<Item = Puzzle> {
    let generators = Generator::new(order, 15).into_iter();
    generators.flat_map(move |it| (0..count).map(move |index| it.puzzle(index).unwrap().puzzle))
}

fn classic(count: u64) -> impl Iterator<Item = Puzzle> {
    generated(Order::new(unrated().with_minimal(true)), count)
}

/// So many of each kind, and about as many with random mixtures of rules.
fn other_kinds(side: usize, count: u64) -> impl Iterator<Item = Puzzle> {
    let order = Order::new(unrated()).with_size(Size::new(side).unwrap());
    let mixtures = (0..count * 6).map(move |seed| random::puzzle(1000 + seed, side, side * side));
    (Kind::ALL.iter().flat_map(move |&kind| generated(order.with_kinds(kind), count)))
        .chain(mixtures.filter_map(made_proper).map(|(puzzle, _)| puzzle))
}

#[test]
fn every_step_of_classic_puzzles_is_proved() {
    let mut sweep = Sweep::default();
    sweep.puzzles(classic(100), 2);
    sweep.conclude(35);
}

#[test]
fn every_step_of_other_kinds_is_proved() {
    let mut sweep = Sweep::default();
    sweep.puzzles(other_kinds(6, 10).chain(other_kinds(9, 1)), 2);
    sweep.conclude(45);
}

/// The large sweeps take `NINEFOLD_SWEEP` times as many puzzles, if it is set.
fn scale() -> u64 {
    std::env::var("NINEFOLD_SWEEP").map_or(1, |times| times.parse().expect("a number"))
}

#[test]
#[ignore = "slow"]
fn every_step_of_many_classic_puzzles_is_proved() {
    let mut sweep = Sweep::default();
    sweep.puzzles(classic(1500 * scale()), 8);
    sweep.conclude(45);
}

#[test]
#[ignore = "slow"]
fn every_step_of_many_other_puzzles_is_proved() {
    let mut sweep = Sweep::default();
    for (side, count) in [(6, 50), (8, 3), (9, 4)] {
        sweep.puzzles(other_kinds(side, count * scale()), 5);
    }
    sweep.conclude(50);
}
