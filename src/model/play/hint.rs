//! Hints and checks, which stand in place of the pad.

use ninefold_engine::puzzle::Mistake;
use ninefold_engine::teach::Explanation;
use ninefold_worker::Request;

use super::{Command, notes};
use crate::model::Model;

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
    Step(Box<Explanation>, Stage),
}

impl Hint {
    pub(super) fn follow(&mut self) {
        if let Self::Step(step, Stage::Drawn(link)) = self {
            let next = link.map_or(0, |index| index + 1);
            *link = (next < step.links.len()).then_some(next);
        }
    }
}

impl Model {
    pub(in crate::model) fn hint_request(&self) -> Option<Request> {
        let game = self.game().filter(|_| matches!(self.open.play.hint, Some(Hint::Awaited(_))))?;
        Some(Request::Hint(game.puzzle.clone(), game.sound_part().into()))
    }

    pub(super) fn hint(&mut self) {
        let Some(blunders) = self.game().map(|game| game.blunders()) else { return };
        self.unfolded = false;
        let hint = &mut self.open.play.hint;
        match hint {
            _ if !blunders.is_empty() => *hint = Some(Hint::Mistakes(blunders)),
            Some(Hint::Step(_, stage @ Stage::Where)) => *stage = Stage::Technique,
            Some(Hint::Step(_, stage @ Stage::Technique)) => *stage = Stage::Drawn(None),
            Some(Hint::Step(step, Stage::Drawn(_))) => {
                let step = step.clone();
                self.take_step(&step);
            }
            Some(Hint::Awaited(_)) => {}
            _ => *hint = Some(Hint::Awaited(Stage::Where)),
        }
    }

    /// Brings back a hint that was open, as far as it had been given away.
    pub(in crate::model) fn recall_hint(&mut self, stage: Stage) {
        self.play(Command::Hint);
        if let Some(Hint::Awaited(wanted)) = &mut self.open.play.hint {
            *wanted = stage;
        }
    }

    pub(super) fn check(&mut self) {
        let Some(game) = self.game() else { return };
        let found = [game.blunders(), game.omissions()].into_iter().find(|it| !it.is_empty());
        self.open.play.hint = Some(found.map_or(Hint::Sound, Hint::Mistakes));
        self.unfolded = false;
    }

    fn take_step(&mut self, step: &Explanation) {
        let Some(game) = self.game() else { return };
        let (progress, filled_in) = notes::after_step(game, step);
        self.make_move(progress);
        if let Some(placed) = step.placement {
            self.pen.cursor = placed.cell;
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
