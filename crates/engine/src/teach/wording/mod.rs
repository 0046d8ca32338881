//! Turns a step into words and a drawing. No technique knows about either.

mod about;
mod cage;
mod chain;
mod colouring;
mod fish;
mod forcing;
mod forty_five;
mod leftovers;
mod link;
mod named;
mod net;
mod pattern;
mod phrase;
mod rules;
mod sets;
mod sight;
mod single;
mod trial;
mod unique;
mod wing;

use super::deduction::Conclusion;
use super::house::House;
use super::pattern::Pattern;
use super::pattern::group::Group;
use super::position::Position;
use super::{Explanation, Family, Mark, State, Step, Technique};
use crate::puzzle::{Candidate, Cell, CellSet, DigitSet, Puzzle};

pub(super) use rules::barred;

/// Four or five lines on a phone.
const LONGEST: usize = 200;

/// An explanation being written.
struct Draft<'a> {
    position: &'a Position,
    puzzle: &'a Puzzle,
    out: Explanation,
}

pub(super) fn explain(Step { position, rung, deduction }: &Step) -> Explanation {
    let technique = rung.technique;
    let puzzle = position.puzzle();
    let (placement, eliminations) = match &deduction.conclusion {
        Conclusion::Place(placed) => (Some(*placed), Vec::new()),
        Conclusion::Strike(struck) => (None, struck.clone()),
    };
    let out = Explanation {
        technique: technique.slug(),
        title: technique.title(puzzle.size()).to_owned(),
        about: technique.about(puzzle.size()),
        effort: rung.effort,
        family: rung.family,
        single: rung.family == Family::Single,
        cells: placement.iter().map(|placed| placed.cell).collect(),
        placement,
        eliminations,
        ..Explanation::default()
    };
    let mut draft = Draft { position, puzzle, out };
    draft.write(technique, &deduction.pattern);
    draft.out
}

impl Draft<'_> {
    /// Gives nothing for a pattern that does not hold in the position, which no step has.
    fn write(&mut self, technique: Technique, pattern: &Pattern) -> Option<()> {
        let placed = self.out.placement;
        match pattern {
            Pattern::OnlyPlace(unit, _) => self.only_place(*unit, placed?),
            Pattern::OnlyCandidate(_) => self.only_candidate(placed?),
            Pattern::Remainder(cage) => self.remainder(cage, placed?),
            Pattern::Needed(cage, _) => self.needed(cage, placed?)?,
            Pattern::Combinations(cage) => self.combinations(cage)?,
            Pattern::Arrangements(cage) => self.arrangements(cage)?,
            Pattern::Narrowed(narrowed) => self.narrowed(narrowed)?,
            Pattern::Balance(balance) => self.balance(balance),
            Pattern::Leftovers(leftovers) => self.leftovers(leftovers),
            Pattern::LeftoverDigit(leftovers, _) => self.leftover_digit(leftovers, placed?)?,
            Pattern::Locked(locked) => self.locked(locked),
            Pattern::Naked(naked) => self.naked(naked),
            Pattern::Hidden(hidden) => self.hidden(hidden),
            Pattern::Fish(fish) => self.fish(fish),
            Pattern::Finned(finned) => self.finned(finned),
            Pattern::Wing(wing) => self.wing(wing)?,
            Pattern::Rectangle(rectangle) => self.rectangle(rectangle)?,
            Pattern::Grave(extra) => self.grave(*extra)?,
            Pattern::Colouring(colouring) => self.colouring(colouring)?,
            Pattern::Chain(chain) => self.chain(technique, chain)?,
            Pattern::RemotePair(chain) => self.remote_pair(chain)?,
            Pattern::Sets(chain) => self.set_chain(chain)?,
            Pattern::SueDeCoq(sue_de_coq) => self.sue_de_coq(sue_de_coq),
            Pattern::Blossom(blossom) => self.blossom(blossom)?,
            Pattern::Forcing(forcing) => self.forcing(forcing)?,
            Pattern::Net(net) => self.net(net)?,
            Pattern::Trial(tried) => self.trial(*tried)?,
        }
        Some(())
    }

    /// Draws a house.
    fn show(&mut self, house: House) {
        match house {
            House::Unit(unit) if !self.out.units.contains(&unit) => self.out.units.push(unit),
            House::Cage(cage) if !self.out.cages.contains(&cage.cells) => {
                self.out.cages.push(cage.cells);
            }
            _ => {}
        }
    }

    /// Points to houses, and draws them.
    fn look_at(&mut self, houses: &[House]) {
        self.out.look = format!("Look at {}.", phrase::houses(houses));
        for &house in houses {
            self.out.look_cells |= house.cells();
            self.show(house);
        }
    }

    /// Points to the box or region of a cell where the argument starts.
    fn look_near(&mut self, cell: Cell) {
        if let Some(home) = self.puzzle.units_of(cell).next() {
            self.out.look = format!("Start from a cell in {home}.");
            self.out.look_cells = home.cells();
        }
    }

    /// Marks a candidate, unless it is marked already or is the step's result.
    fn mark_one(&mut self, candidate: Candidate, state: State) {
        let Explanation { placement, eliminations, marks, .. } = &mut self.out;
        let is_result = *placement == Some(candidate) || eliminations.contains(&candidate);
        if !is_result && marks.iter().all(|mark| mark.candidate != candidate) {
            marks.push(Mark { candidate, state });
        }
    }

    /// Makes cells part of the pattern, and marks these digits in them.
    fn mark(&mut self, cells: CellSet, digits: DigitSet, state: State) {
        self.out.cells |= cells;
        self.position.within(cells, digits).for_each(|candidate| self.mark_one(candidate, state));
    }

    /// Ends one of `openings` with what the step strikes. The drawing shows that too, so the result
    /// is cut short before the reason is.
    fn conclude(&mut self, openings: impl IntoIterator<Item = String>) {
        let results = self.results(&self.out.eliminations);
        self.say(
            openings.into_iter().flat_map(|opening| {
                results.iter().map(move |result| format!("{opening} {result}."))
            }),
        );
    }

    /// Ends one of `openings` with a group that is true, and what that strikes.
    fn conclude_truth(&mut self, openings: &[String], truth: Group) {
        let claim = self.claim(truth);
        let struck: CellSet = self.out.eliminations.iter().map(|it| it.cell).collect();
        let result = match truth.lone() {
            None => {
                return self.conclude(openings.iter().map(|it| format!("{it} So {claim}, and")));
            }
            Some(Candidate { cell, digit }) if struck == truth.cells => {
                format!("{cell} can only be {}", self.digit(digit))
            }
            Some(_) => format!("{claim}, and the crossed-out notes can go"),
        };
        self.say(openings.iter().map(|opening| format!("{opening} So {result}.")));
    }

    /// Takes the first wording that is short enough, or else the shortest.
    fn say(&mut self, wordings: impl IntoIterator<Item = String>) {
        let length = |words: &String| words.chars().count().max(LONGEST);
        self.out.sentence = wordings.into_iter().min_by_key(length).unwrap_or_default();
    }
}
