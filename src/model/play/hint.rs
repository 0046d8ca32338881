//! Hints and checks, which stand in place of the pad.

use ninefold_engine::puzzle::{CellSet, Mistake};
use ninefold_engine::teach::Explanation;
use ninefold_worker::Request;

use super::{Game, notes};
use crate::late;
use crate::model::storage::Count;
use crate::model::{Effect, Model};

/// How much of a step has been given away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Where,
    Technique,
    /// The drawn step, and which link of its chain is being followed.
    Drawn(Option<usize>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// The step is being looked for, to be shown this far.
    Awaited(Stage),
    /// A check found nothing wrong.
    Sound,
    Mistakes(Vec<Mistake>),
    /// The steps to the next digit. Those before `at` have been made.
    Steps {
        steps: Vec<Explanation>,
        at: usize,
        stage: Stage,
    },
}

impl Hint {
    /// The step on show, and how much of it.
    pub fn step(&self) -> Option<(&Explanation, Stage)> {
        let Self::Steps { steps, at, stage } = self else { return None };
        Some((steps.get(*at)?, *stage))
    }

    /// The step once it is drawn, and the link that is being followed.
    pub fn drawn(&self) -> Option<(&Explanation, Option<usize>)> {
        let (step, Stage::Drawn(link)) = self.step()? else { return None };
        Some((step, link))
    }

    pub(in crate::model) fn follow(&mut self, wanted: Option<usize>) {
        if let Self::Steps { stage: Stage::Drawn(link), .. } = self {
            *link = wanted;
        }
    }
}

impl Model {
    pub(in crate::model) fn hint_request(&self) -> Option<Request> {
        let is_awaited = matches!(self.open.play.hint, Some(Hint::Awaited(_)));
        is_awaited.then(|| self.standpoint())?.map(Request::Hint)
    }

    /// All the help on the way to one digit counts as one hint.
    pub(super) fn count_hint(&mut self) {
        let digits = Some(self.open.progress().digits());
        if std::mem::replace(&mut self.open.play.hinted_at, digits) != digits {
            self.storage.count(&self.open.work, Count::Hints, 1);
        }
    }

    pub(super) fn hint(&mut self) {
        let Some(blunders) = self.game().map(|game| game.blunders()) else { return };
        self.unfolded = false;
        self.effects.push(Effect::ScrollToCurrent);
        let hint = &mut self.open.play.hint;
        match hint {
            _ if !blunders.is_empty() => *hint = Some(Hint::Mistakes(blunders)),
            Some(Hint::Steps { stage: stage @ Stage::Where, .. }) => *stage = Stage::Technique,
            Some(Hint::Steps { stage: stage @ Stage::Technique, .. }) => {
                *stage = Stage::Drawn(None)
            }
            Some(Hint::Steps { .. }) => _ = late::run(|| self.apply_hint(1)),
            Some(Hint::Awaited(_)) => {}
            _ => *hint = Some(Hint::Awaited(Stage::Where)),
        }
    }

    /// Brings back a hint that was open, as far as it had been given away.
    pub(in crate::model) fn recall_hint(&mut self, stage: Stage) {
        if self.game_to_move_in().is_some() {
            self.hint();
        }
        if let Some(Hint::Awaited(wanted)) = &mut self.open.play.hint {
            *wanted = stage;
        }
    }

    pub(super) fn check(&mut self) {
        let Some(game) = self.game() else { return };
        let found = [game.blunders(), game.omissions()].into_iter().find(|it| !it.is_empty());
        self.match_layers(&[]);
        self.open.play.hint = Some(found.map_or(Hint::Sound, Hint::Mistakes));
    }

    /// Makes at most so many of the hint's moves, and goes on to the next, if there is one.
    pub(super) fn apply_hint(&mut self, most: usize) {
        let Some(Hint::Steps { steps, at, .. }) = self.open.play.hint.clone() else { return };
        let end = at.saturating_add(most).min(steps.len());
        self.take_steps(steps.get(at..end).unwrap_or_default());
        if end < steps.len() {
            self.open.play.hint = Some(Hint::Steps { steps, at: end, stage: Stage::Where });
        }
    }

    /// Makes these moves as one, for Undo.
    pub(in crate::model) fn take_steps(&mut self, steps: &[Explanation]) {
        let Some(game) = self.game() else { return };
        let (mut progress, mut filled_in) = (game.progress.clone(), CellSet::default());
        for step in steps {
            let (next, cells) = notes::after_step(Game { progress: &progress, ..game }, step);
            (progress, filled_in) = (next, filled_in | cells);
        }
        self.make_move(progress);
        if let Some(placed) = steps.last().and_then(|step| step.placement) {
            self.pen.cursor = placed.cell;
            self.open.play.let_go(self.settings);
        }
        let place = match filled_in.single() {
            None if filled_in.is_empty() => return,
            None => format!("{} cells", filled_in.len()),
            Some(cell) => format!("{cell:#}"),
        };
        self.notify(format!(
            "Your notes in {place} lacked the right digit, and are now filled in."
        ));
    }
}
