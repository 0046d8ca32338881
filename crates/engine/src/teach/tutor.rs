//! All that can be asked about one position.

use std::collections::HashSet;

use super::order::{Rung, ladder};
use super::path::Path;
use super::position::Position;
use super::{Explanation, Step, Technique, Techniques, plan, why_not, wording};
use crate::logic::NotUnique;
use crate::puzzle::{Candidate, Grid, Progress, Puzzle};
use crate::solver::any::{Outcome, solve};

/// Explains a position of a puzzle that has one solution.
#[derive(Clone)]
pub struct Tutor {
    position: Position,
    solution: Grid,
    ladder: Vec<Rung>,
}

impl Tutor {
    /// A position that rules out the puzzle's solution gives [`NotUnique::NoSolution`].
    pub fn new(puzzle: &Puzzle, progress: &Progress) -> Result<Self, NotUnique> {
        let solution = match solve(puzzle) {
            Outcome::None => return Err(NotUnique::NoSolution),
            Outcome::Unique(solution) => solution,
            Outcome::Multiple(..) => return Err(NotUnique::SeveralSolutions),
        };
        let position = Position::resume(puzzle, progress);
        if !position.allows(&solution) {
            return Err(NotUnique::NoSolution);
        }
        Ok(Self { position, solution, ladder: ladder(puzzle) })
    }

    /// The same without these techniques, as far as they [can be off](Technique::can_be_off).
    #[must_use]
    pub fn without(mut self, off: Techniques) -> Self {
        self.ladder.retain(|rung| !(rung.technique.can_be_off() && off.contains(rung.technique)));
        self
    }

    /// The short path: every step from here to the solution, found as they are asked for.
    pub fn path(&self) -> impl Iterator<Item = Explanation> + use<> {
        self.unworded_path().map(|step| step.explain())
    }

    fn unworded_path(&self) -> Path {
        Path::new(self.position.clone(), self.solution, self.ladder.clone())
    }

    /// The steps to the next digit, which the last of them places. None, if the grid is full.
    ///
    /// A single that the digits alone show comes first: notes may be a player's first jottings, and
    /// a step that leans on what they lack would be hard to believe.
    pub fn hint(&self) -> Vec<Explanation> {
        let bare = self.position.without_notes();
        match plan::single(&bare, &self.ladder).and_then(|single| Step::new(&bare, single)) {
            Some(single) => vec![single.explain()],
            None => self.unworded_path().until(Step::places).iter().map(Step::explain).collect(),
        }
    }

    /// Every step that is open here, simplest first, found a technique at a time.
    pub fn steps(&self) -> impl Iterator<Item = Explanation> + use<> {
        let tutor = self.clone();
        Technique::all().flat_map(move |technique| tutor.steps_of(technique))
    }

    /// Every step of one technique that is open here. Of those with one result, it has the simplest.
    pub fn steps_of(&self, technique: Technique) -> Vec<Explanation> {
        let mut results = HashSet::new();
        let rungs = self.ladder.iter().filter(|rung| rung.technique == technique);
        let steps = rungs.flat_map(|&rung| Step::all(&self.position, rung));
        let steps = steps.filter(|step| results.insert(step.deduction.conclusion.clone()));
        steps.map(|step| step.explain()).collect()
    }

    /// Steps from here, of which the last rules out this candidate. None, if it is the solution's.
    ///
    /// That is the simplest step that does so at once, unless the path gets there by easier ones.
    pub fn why_not(&self, candidate: Candidate) -> Vec<Explanation> {
        let Candidate { cell, digit } = candidate;
        let puzzle = self.position.puzzle();
        let exists = puzzle.cells().contains(cell) && puzzle.size().digits().contains(digit);
        if !exists || self.solution.get(cell) == Some(digit) {
            return Vec::new();
        }
        if let Some(barred) = wording::barred(&self.position, candidate) {
            return vec![barred];
        }
        // The player may have struck it already, and want to know whether they were right to.
        let position = self.position.with(candidate);
        let steps = why_not::steps(&position, &self.solution, &self.ladder, candidate);
        steps.iter().map(Step::explain).collect()
    }
}
