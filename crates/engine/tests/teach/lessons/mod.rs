//! Follows steps on a board of its own, and doubts each.

mod drawing;
mod words;

use ninefold_engine::grid;
use ninefold_engine::puzzle::{Candidate, Grid, Progress, Puzzle};
use ninefold_engine::solver::any::{Outcome, solve};
use ninefold_engine::teach::{Explanation, Family, State, Tutor};

use crate::proof::{self, Board, Verdict, need};

#[derive(Clone)]
pub struct Pupil<'a> {
    pub puzzle: &'a Puzzle,
    pub solution: Grid,
    pub progress: Progress,
}

pub fn classic(line: &str) -> Puzzle {
    line.parse::<grid::Grid>().unwrap().into()
}

impl<'a> Pupil<'a> {
    pub fn new(puzzle: &'a Puzzle, progress: Progress) -> Self {
        let Outcome::Unique(solution) = solve(puzzle) else { panic!("not proper: {puzzle:?}") };
        Self { puzzle, solution, progress }
    }

    pub fn board(&self) -> Grid {
        self.progress.board(self.puzzle.givens())
    }

    pub fn notes(&self) -> Board<'a> {
        Board::new(self.puzzle, &self.progress)
    }

    pub fn tutor(&self) -> Tutor {
        Tutor::new(self.puzzle, &self.progress).unwrap()
    }

    /// Takes steps that must fill the grid.
    pub fn finish(mut self, steps: impl Iterator<Item = Explanation>) -> Vec<Explanation> {
        let steps = steps.inspect(|step| self.take(step)).collect();
        assert_eq!(self.board(), self.solution, "{:?}", self.puzzle);
        steps
    }

    pub fn take(&mut self, step: &Explanation) {
        self.check(step);
        self.copy(step);
    }

    /// Writes down the step's result, and asks nothing.
    pub fn copy(&mut self, step: &Explanation) {
        step.placement.iter().for_each(|it| self.progress[it.cell].digit = Some(it.digit));
        step.eliminations.iter().for_each(|it| self.progress[it.cell].struck.insert(it.digit));
    }

    pub fn check(&self, step: &Explanation) {
        if let Err(fault) = self.judge(step) {
            panic!("{}", self.describe(step, &fault));
        }
    }

    pub fn judge(&self, step: &Explanation) -> Verdict {
        let board = self.notes();
        self.agrees_with_the_solution(&board, step)?;
        // The rating's path is held to Sudoku Explainer's. Only its chains are drawn anew.
        let rests_on_a_pattern =
            step.links.iter().any(|it| it.from.state == State::Off && !it.strong);
        match (step.rated, step.family) {
            (None, _) | (_, Family::Trial) => proof::prove(&board, step)?,
            (_, Family::Chain | Family::Branching) if !rests_on_a_pattern => {
                proof::prove_links(&board, step)?
            }
            _ => {}
        }
        drawing::matches_the_words(&board, step)
    }

    /// The fault, with all that is needed to see it again.
    pub fn describe(&self, step: &Explanation, fault: &str) -> String {
        let position = self.progress.text(self.puzzle.size());
        let Explanation { technique, sentence, .. } = step;
        format!("{technique}: {fault}\n{:?} {position}\n{sentence}\n{step:?}", self.puzzle)
    }

    fn agrees_with_the_solution(&self, board: &Board, step: &Explanation) -> Verdict {
        let is_right = |it: &Candidate| self.solution.get(it.cell) == Some(it.digit);
        need(step.placement.is_some() == step.eliminations.is_empty(), "a digit or strikes")?;
        need(step.placement.iter().all(is_right), "the solution's digit")?;
        need(!step.eliminations.iter().any(is_right), "no strike of the solution")?;
        need(step.placement.iter().chain(&step.eliminations).all(|&it| board.has(it)), "news")
    }
}
