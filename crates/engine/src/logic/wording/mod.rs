//! Turns a deduction into words and a drawing. No technique knows about either.

mod about;
mod aligned;
mod chain;
mod named;
mod pattern;
mod phrase;
mod single;
mod unique;

use super::deduction::{Evidence, cells_in};
use super::{Deduction, Explanation, Mark, Position, State};
use crate::grid::{Candidate, Cell, CellSet, DigitSet, Unit};

/// About four lines on a phone.
const SHORT: usize = 180;

/// An explanation being written.
struct Draft<'a> {
    position: &'a Position,
    step: &'a Deduction,
    out: Explanation,
}

pub(super) fn explain(position: &Position, step: &Deduction) -> Explanation {
    let out = Explanation {
        technique: step.technique,
        title: step.technique.name().to_owned(),
        about: step.technique.about().to_owned(),
        score: step.score,
        single: step.technique.is_single(),
        look: String::new(),
        look_cells: CellSet::EMPTY,
        sentence: String::new(),
        units: Vec::new(),
        cells: step.placement.iter().map(|placed| placed.cell).collect(),
        marks: Vec::new(),
        placement: step.placement,
        eliminations: step.eliminations.clone(),
        branches: Vec::new(),
        links: Vec::new(),
    };
    let mut draft = Draft { position, step, out };
    match (&step.evidence, step.placement) {
        (&Evidence::OnlyPlace(unit), Some(placed)) => draft.only_place(unit, placed),
        (Evidence::OnlyCandidate, Some(placed)) => draft.only_candidate(placed),
        (Evidence::Trial, Some(placed)) => draft.trial(placed),
        (Evidence::OnlyPlace(_) | Evidence::OnlyCandidate | Evidence::Trial, None) => {}
        (&Evidence::Locked { digit, base, cover, single_in }, placed) => {
            draft.locked(digit, [base, cover], single_in.zip(placed));
        }
        (&Evidence::Naked(subset), _) => draft.naked(subset),
        (&Evidence::Hidden(subset), _) => draft.hidden(subset),
        (Evidence::Fish { digit, bases, covers }, _) => draft.fish(*digit, bases, covers),
        (&Evidence::Wing { pivot, wings, digit }, _) => draft.wing(pivot, wings, digit),
        (&Evidence::Loop { cells, pair, escape }, _) => draft.unique_loop(cells, pair, escape),
        (Evidence::Grave { surplus, escape }, _) => draft.grave(surplus, *escape),
        (Evidence::Aligned { cells, excluders }, _) => draft.aligned(cells, *excluders),
        (Evidence::Chain(chain), _) => draft.chain(chain),
    }
    draft.out
}

impl Draft<'_> {
    /// Points to units of one kind, and shows them.
    fn look_at(&mut self, units: &[Unit]) {
        self.out.look = format!("Look at {}.", phrase::units(units));
        self.out.look_cells = cells_in(units);
        self.out.units.extend(units);
    }

    /// Points to the box of a cell where the argument starts.
    fn look_near(&mut self, cell: Cell) {
        let [home, ..] = cell.units();
        self.out.look = format!("Start from a cell in {home}.");
        self.out.look_cells = home.cells();
    }

    /// Marks a candidate, unless it is marked already or is the step's result.
    fn mark_one(&mut self, candidate: Candidate, state: State) {
        let result =
            self.step.placement == Some(candidate) || self.step.eliminations.contains(&candidate);
        if !result && !self.out.marks.iter().any(|mark| mark.candidate == candidate) {
            self.out.marks.push(Mark { candidate, state });
        }
    }

    /// Makes cells part of the pattern, and marks these digits in them.
    fn mark(&mut self, cells: CellSet, digits: DigitSet, state: State) {
        self.out.cells |= cells;
        for candidate in self.position.within(cells, digits) {
            self.mark_one(candidate, state);
        }
    }

    /// Ends one of `openings` with the step's result. Takes the fullest wording that is short.
    fn conclude(&mut self, openings: &[String]) {
        let results = phrase::results(self.step);
        let wordings = results
            .iter()
            .flat_map(|result| openings.iter().map(move |opening| format!("{opening} {result}.")));
        self.say(wordings);
    }

    /// Takes the first wording that is short, or else the shortest.
    fn say(&mut self, wordings: impl IntoIterator<Item = String>) {
        self.out.sentence =
            wordings.into_iter().min_by_key(|words| words.len().max(SHORT)).unwrap_or_default();
    }
}
