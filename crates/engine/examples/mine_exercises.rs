//! Finds the positions behind `teach::exercise`, as lines for `src/teach/exercise/positions.txt`.
//!
//!     cargo run --release -p ninefold-engine --example mine_exercises [CLASSIC_PUZZLES [SLUG…]]
//!
//! Name the techniques whose positions no longer pass their test, or none for all.
//! It solves generated puzzles by the simplest step, and keeps the clearest positions in which each
//! technique was that step. For one that never is, it takes away as many simpler steps as it can.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Instant;

use ninefold_engine::generate::any::{Generator, Kind, Order};
use ninefold_engine::generate::{self, Symmetry, Target};
use ninefold_engine::puzzle::{CellSet, Progress, Puzzle, Size};
use ninefold_engine::solver::any::{Outcome, solve};
use ninefold_engine::teach::{Explanation, Family, Technique, Techniques, Tutor};

/// How many positions a technique gets.
const KEPT: usize = 3;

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
    let count = std::env::args().nth(1).map_or(5000, |count| count.parse().expect("a number"));
    let named: Techniques =
        std::env::args().skip(2).map(|slug| slug.parse().expect("a slug")).collect();
    let is_wanted =
        |it: &Technique| named.contains(*it) || named.is_empty() && *it != Technique::Trial;
    let unrated = generate::Order::new(Target::Unrated).with_symmetry(Symmetry::None);
    let small = |kind: Kind| Order::new(unrated).with_kinds(kind).with_size(Size::new(6).unwrap());
    // A small board shows what is special to its kind as well as a large one, and more plainly.
    let orders = [
        (Order::new(unrated.with_minimal(true)), count),
        (small(Kind::Killer), count / 10),
        (small(Kind::Jigsaw), count / 10),
        (small(Kind::Diagonal), count / 10),
        (Order::new(unrated).with_kinds(Kind::Diagonal), count / 20),
        (Order::new(unrated).with_kinds(Kind::Jigsaw), count / 20),
    ];
    let (mut finds, mut stuck, start) = (Finds::default(), Vec::new(), Instant::now());
    for (order, count) in orders {
        let generator = Generator::new(order, 1).expect("the order can be met");
        for made in (0..count).filter_map(|index| generator.puzzle(index).ok()) {
            stuck.extend(finds.solve(Position {
                puzzle: made_minimal(made.puzzle),
                progress: Progress::default(),
            }));
        }
        eprintln!("{:.0?}: solved {count} of the order \"{order}\"", start.elapsed());
    }
    // The harder a position's simplest step, the less there is to take away.
    stuck.sort_by_key(|(simplest, _)| Reverse(*simplest));
    for technique in Technique::all().filter(is_wanted) {
        let mut dug = Vec::new();
        for (_, position) in stuck.iter().filter(|(simplest, _)| *simplest < technique) {
            let clear = finds.best(technique).iter().filter(|(flaws, _)| flaws.shadows == 0);
            if clear.count() == KEPT || dug.len() == most_digs(technique) {
                break;
            }
            if !dug.contains(&&position.puzzle) && position.is_open(technique) {
                dug.push(&position.puzzle);
                if let Some((shadows, it)) = position.dig_out(technique) {
                    finds.offer(technique, &it, &it.tutor().steps_of(technique), shadows);
                }
            }
        }
        let best = finds.best(technique);
        // One position that is just right is worth more than two that are not.
        let has_clear = best.iter().any(|(flaws, _)| flaws.shadows == 0);
        let kept: Vec<_> =
            best.iter().filter(|(flaws, _)| !has_clear || flaws.shadows == 0).collect();
        for (_, Position { puzzle, progress }) in &kept {
            println!("{} {} {}", technique.slug(), puzzle.code(), progress.text(puzzle.size()));
        }
        let flaws: Vec<_> = kept.iter().map(|(it, _)| (it.shadows, it.clutter)).collect();
        eprintln!(
            "{:.0?}: {} has shadows and clutter {flaws:?}",
            start.elapsed(),
            technique.slug()
        );
    }
}

/// The generator keeps other kinds within reach of basic techniques, by clues that can be spared.
fn made_minimal(mut puzzle: Puzzle) -> Puzzle {
    let spare = if puzzle.is_classic() { CellSet::EMPTY } else { puzzle.givens().filled() };
    for cell in spare.iter() {
        let fewer = puzzle.with_givens(puzzle.givens().with(cell, None));
        if matches!(solve(&fewer), Outcome::Unique(_)) {
            puzzle = fewer;
        }
    }
    puzzle
}

/// In how many puzzles a rare technique is dug out. Each dig for a hard one tries all the chains.
fn most_digs(technique: Technique) -> usize {
    if technique.family() < Family::Set { 150 } else { 6 }
}

impl Finds {
    /// Takes the simplest step until there is none. Returns the positions that had no single, each
    /// with its simplest technique.
    fn solve(&mut self, mut position: Position) -> Vec<(Technique, Position)> {
        let mut stuck = Vec::new();
        loop {
            let tutor = position.tutor();
            let mut open = Technique::all().map(|it| (it, tutor.steps_of(it)));
            let Some((technique, steps)) = open.find(|it| !it.1.is_empty()) else { return stuck };
            // Other kinds are here for their own techniques, none of which is a chain.
            if technique.family() > Family::Pattern && !position.puzzle.is_classic() {
                return stuck;
            }
            self.offer(technique, &position, &steps, 0);
            stuck.extend((!steps[0].single).then(|| (technique, position.clone())));
            position = position.after(&steps[0]);
        }
    }

    fn offer(
        &mut self,
        technique: Technique,
        position: &Position,
        open: &[Explanation],
        shadows: usize,
    ) {
        let (puzzle, progress) = (&position.puzzle, &position.progress);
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

    fn is_open(&self, technique: Technique) -> bool {
        !self.tutor().steps_of(technique).is_empty()
    }

    /// Takes simpler steps that leave the technique open. Of the positions on the way that have none
    /// much simpler, gives the one with the fewest simpler techniques, and their number.
    fn dig_out(&self, technique: Technique) -> Option<(usize, Self)> {
        let floor = technique.family().min(Family::Pattern);
        let (mut next, mut found) = (Some(self.clone()), Vec::new());
        while let Some(position) = next {
            let tutor = position.tutor();
            let simpler = Technique::all().take_while(|&it| it < technique);
            let open: Vec<_> =
                simpler.map(|it| tutor.steps_of(it)).filter(|it| !it.is_empty()).collect();
            let steps = open.iter().flat_map(|steps| steps.iter().take(4));
            next = steps.map(|step| position.after(step)).find(|it| it.is_open(technique));
            if open.iter().all(|steps| steps[0].family >= floor) {
                found.push((open.len(), position));
            }
        }
        found.into_iter().min_by_key(|find| find.0)
    }
}
