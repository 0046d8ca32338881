//! Finds the positions behind `teach::exercise`. Run it again when the techniques' order changes:
//!
//!     cargo run --release -p ninefold-engine --example mine_exercises [CLASSIC_PUZZLES] > found.txt
//!     mv found.txt crates/engine/src/teach/exercise/positions.txt
//!
//! It solves generated puzzles by the simplest step, and keeps the clearest positions in which each
//! technique was that step. For one that never is, it takes away as many simpler steps as it can.

use std::collections::BTreeMap;

use ninefold_engine::generate::any::{Generator, Kind, Order};
use ninefold_engine::generate::{self, Symmetry, Target};
use ninefold_engine::puzzle::{Progress, Puzzle, Size};
use ninefold_engine::teach::{Explanation, Family, Technique, Tutor};

/// How many positions a technique gets.
const KEPT: usize = 3;
/// In how many puzzles a rare technique is dug out.
const DIGS: usize = 60;

#[derive(Clone)]
struct Position {
    puzzle: Puzzle,
    progress: Progress,
}

/// The least is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Flaws {
    is_of_another_kind: bool,
    /// How many simpler techniques are open.
    shadows: usize,
    clutter: usize,
}

/// For each technique, the best position of each puzzle.
#[derive(Default)]
struct Finds(BTreeMap<Technique, Vec<(Flaws, Position)>>);

fn main() {
    let count = std::env::args().nth(1).map_or(4000, |count| count.parse().expect("a number"));
    let unrated = generate::Order::new(Target::Unrated).with_symmetry(Symmetry::None);
    let kind =
        |kind: Kind, side| Order::new(unrated).with_kinds(kind).with_size(Size::new(side).unwrap());
    let orders = [
        (Order::new(unrated.with_minimal(true)), count),
        (kind(Kind::Killer, 6), count / 20),
        (kind(Kind::Killer, 9), count / 200),
        (kind(Kind::Jigsaw, 6), count / 20),
        (kind(Kind::Jigsaw, 9), count / 100),
        (kind(Kind::Diagonal, 9), count / 40),
    ];
    let (mut finds, mut stuck) = (Finds::default(), Vec::new());
    for (order, count) in orders {
        let generator = Generator::new(order, 1).expect("the order can be met");
        for made in (0..count).filter_map(|index| generator.puzzle(index).ok()) {
            stuck
                .push(finds.solve(Position { puzzle: made.puzzle, progress: Progress::default() }));
        }
        eprintln!("solved {count} of the order \"{order}\"");
    }
    for technique in Technique::all().filter(|&it| it != Technique::Trial) {
        if finds.best(technique).len() < KEPT {
            let dug = stuck.iter().filter_map(|it| it.iter().find_map(|it| it.dig_out(technique)));
            dug.take(DIGS)
                .for_each(|(position, shadows)| finds.offer(technique, &position, shadows));
        }
        let best = finds.best(technique);
        // One position that is just right is worth more than two that are not.
        let least = best.first().map(|(flaws, _)| flaws.shadows);
        for (flaws, Position { puzzle, progress }) in
            best.iter().filter(|it| least != Some(0) || it.0.shadows == 0)
        {
            println!("{} {} {}", technique.slug(), puzzle.code(), progress.text(puzzle.size()));
            eprintln!("{}: {} simpler, clutter {}", technique.slug(), flaws.shadows, flaws.clutter);
        }
    }
}

impl Finds {
    /// Takes the simplest step until there is none. Returns the positions that had no single.
    fn solve(&mut self, mut position: Position) -> Vec<Position> {
        let mut stuck = Vec::new();
        while let Some(step) = position.tutor().steps().next() {
            self.offer(step.technique.parse().expect("a slug"), &position, 0);
            stuck.extend((!step.single).then(|| position.clone()));
            position = position.after(&step);
        }
        stuck
    }

    fn offer(&mut self, technique: Technique, position: &Position, shadows: usize) {
        let (puzzle, progress) = (&position.puzzle, &position.progress);
        let open = position.tutor().steps_of(technique);
        let candidates = progress.candidates(puzzle);
        let board = progress.board(puzzle.givens());
        let empty = puzzle.cells() - board.filled();
        // Strikes that the board does not explain must be taken on trust.
        let struck: usize = empty
            .iter()
            .map(|it| (puzzle.candidates(&board, it) - candidates[it.index()]).len())
            .sum();
        let size = open[0].cells.len() + open[0].links.len();
        // A board that is nearly full gives the step away, and an empty one buries it in notes.
        let clutter = 4 * size + 2 * open.len().min(10) + struck + empty.len().abs_diff(32) / 2;
        let flaws = Flaws { is_of_another_kind: !puzzle.is_classic(), shadows, clutter };

        let kept = self.0.entry(technique).or_default();
        kept.push((flaws, position.clone()));
        kept.sort_by_key(|find| find.0);
        let mut seen = Vec::new();
        kept.retain(|(_, it)| {
            !seen.contains(&it.puzzle) && {
                seen.push(it.puzzle.clone());
                true
            }
        });
        kept.truncate(KEPT);
    }

    fn best(&self, technique: Technique) -> &[(Flaws, Position)] {
        self.0.get(&technique).map_or(&[], Vec::as_slice)
    }
}

impl Position {
    fn tutor(&self) -> Tutor {
        Tutor::new(&self.puzzle, &self.progress).expect("sound steps keep the solution")
    }

    fn after(&self, step: &Explanation) -> Self {
        let mut progress = self.progress.clone();
        step.placement.iter().for_each(|it| progress[it.cell].digit = Some(it.digit));
        step.eliminations.iter().for_each(|it| progress[it.cell].struck.insert(it.digit));
        // A strike that the digits now make too would only lengthen the line.
        let board = progress.board(self.puzzle.givens());
        for cell in self.puzzle.cells().iter() {
            let open = board.get(cell).is_none().then(|| self.puzzle.candidates(&board, cell));
            progress[cell].struck &= open.unwrap_or_default();
        }
        Self { puzzle: self.puzzle.clone(), progress }
    }

    /// Takes each simpler step that leaves the technique open. Gives the position, and how many
    /// simpler techniques are still open, unless one of them is much simpler.
    fn dig_out(&self, technique: Technique) -> Option<(Self, usize)> {
        let is_open = |position: &Self| !position.tutor().steps_of(technique).is_empty();
        let simpler = Technique::all().take_while(|&it| it < technique);
        let mut position = Some(self.clone()).filter(is_open)?;
        loop {
            let tutor = position.tutor();
            let steps = simpler.clone().flat_map(|it| tutor.steps_of(it).into_iter().take(8));
            match steps.map(|step| position.after(&step)).find(is_open) {
                Some(next) => position = next,
                None => {
                    let shadows: Vec<Technique> =
                        simpler.filter(|&it| !tutor.steps_of(it).is_empty()).collect();
                    let floor = technique.family().min(Family::Pattern);
                    return shadows
                        .iter()
                        .all(|it| it.family() >= floor)
                        .then_some((position, shadows.len()));
                }
            }
        }
    }
}
