//! All that can be asked about one position.

use super::order::{Rung, ladder};
use super::path::Path;
use super::position::Position;
use super::{Explanation, Step, Technique, Techniques};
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
        let Self { position, solution, ladder } = self.clone();
        Path::new(position, solution, ladder).map(|step| step.explain())
    }

    /// The steps to the next digit, which the last of them places. None, if the grid is full.
    pub fn hint(&self) -> Vec<Explanation> {
        self.until(|step| step.placement.is_some())
    }

    /// Every step that is open here, simplest first, found a technique at a time.
    pub fn steps(&self) -> impl Iterator<Item = Explanation> + use<> {
        let tutor = self.clone();
        Technique::all().flat_map(move |technique| tutor.steps_of(technique))
    }

    /// Every step of one technique that is open here.
    pub fn steps_of(&self, technique: Technique) -> Vec<Explanation> {
        let position = &self.position;
        let rungs = self.ladder.iter().filter(|rung| rung.technique == technique);
        let found = rungs.flat_map(|rung| rung.all(position, position.puzzle().cells()));
        let step = |deduction| Step { position: position.clone(), technique, effort: 0, deduction };
        found.map(|deduction| step(deduction).explain()).collect()
    }

    /// Steps from here, of which the last rules out this candidate. None, if it is the solution's.
    pub fn why_not(&self, candidate: Candidate) -> Vec<Explanation> {
        if self.solution.get(candidate.cell) == Some(candidate.digit) {
            return Vec::new();
        }
        self.until(|step| {
            step.eliminations.contains(&candidate)
                || step.placement.is_some_and(|placed| placed.cell == candidate.cell)
        })
    }

    fn until(&self, is_last: impl Fn(&Explanation) -> bool) -> Vec<Explanation> {
        let mut steps = Vec::new();
        for step in self.path() {
            steps.push(step);
            if steps.last().is_some_and(&is_last) {
                break;
            }
        }
        steps
    }
}
