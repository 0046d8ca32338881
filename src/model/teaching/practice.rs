//! An exercise: a position in which one technique is the next move, and the player's answers to it.

use ninefold_engine::puzzle::Candidate;
use ninefold_engine::teach::{Explanation, Technique};
use ninefold_worker::Exercise;

use super::Topic;
use crate::model::{Effect, Model};

/// The seed of the worked example.
pub const EXAMPLE: u32 = 0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Judgement {
    Right,
    /// It agrees with the solution, but no step of the technique shows it.
    TrueOtherwise,
    Wrong,
    NoCandidate,
}

pub struct Practice {
    pub exercise: Exercise,
    /// Whether an answer places its digit, or strikes it.
    pub placing: bool,
    /// The latest answer.
    pub judged: Option<(Candidate, Judgement)>,
    /// Whether a step is drawn, which ends the exercise.
    pub is_shown: bool,
}

impl Practice {
    /// Checks an answer, and returns the index of the step that makes it right.
    pub(super) fn judge(&mut self, answer: Candidate) -> Option<usize> {
        let Exercise { puzzle, progress, solution, steps } = &self.exercise;
        let candidates = progress.candidates(puzzle)[answer.cell.index()];
        // A BUG, say, is written as strikes, and a player sees the digit that they leave.
        let leaves_only_it = |step: &Explanation| {
            let struck = step.eliminations.iter().filter(|struck| struck.cell == answer.cell);
            let left = candidates - struck.map(|struck| struck.digit).collect();
            left != candidates && left.single() == Some(answer.digit)
        };
        let gives = |step: &Explanation| {
            if self.placing {
                step.placement == Some(answer) || leaves_only_it(step)
            } else {
                step.eliminations.contains(&answer)
            }
        };
        let step = steps.iter().position(gives);
        let is_candidate = candidates.contains(answer.digit);
        let is_solution = solution.get(answer.cell) == Some(answer.digit);
        let judgement = match step {
            Some(_) => Judgement::Right,
            None if !is_candidate => Judgement::NoCandidate,
            None if is_solution == self.placing => Judgement::TrueOtherwise,
            None => Judgement::Wrong,
        };
        (self.judged, self.is_shown) = (Some((answer, judgement)), step.is_some());
        step
    }
}

impl Model {
    pub(super) fn practise(&mut self, technique: Technique) {
        self.exercise_seed = self.exercise_seed.wrapping_add(1).max(EXAMPLE + 1);
        self.take_detour(Topic::Exercise(technique, self.exercise_seed));
    }

    pub(in crate::model) fn take_exercise(&mut self, exercise: Option<Box<Exercise>>) {
        let Some(detour) = &mut self.open.teaching.detour else { return };
        let is_shown = matches!(detour.topic, Topic::Exercise(_, EXAMPLE));
        detour.practice = Some(exercise.map(|exercise| {
            let Exercise { puzzle, progress, steps, .. } = &*exercise;
            let empty = puzzle.cells() - progress.board(puzzle.givens()).filled();
            detour.cursor = empty.first().unwrap_or_default();
            let placing = steps.iter().all(|step| step.placement.is_some());
            Practice { exercise: *exercise, placing, judged: None, is_shown }.into()
        }));
    }

    pub(super) fn practice_mut(&mut self) -> Option<&mut Practice> {
        self.open.teaching.detour.as_mut()?.practice.as_mut()?.as_deref_mut()
    }

    pub(super) fn set_placing(&mut self, placing: bool) {
        if let Some(practice) = self.practice_mut().filter(|practice| !practice.is_shown) {
            (practice.placing, practice.judged) = (placing, None);
        }
    }

    pub(super) fn show_answer(&mut self) {
        if let Some(practice) = self.practice_mut().filter(|practice| !practice.is_shown) {
            (practice.is_shown, practice.judged) = (true, None);
            self.effects.push(Effect::FocusPanel);
        }
    }
}
