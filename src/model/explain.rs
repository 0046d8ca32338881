//! The Explain tab: a person's steps, which arrive from the worker as they are found.

use std::ops::Range;

use ninefold_engine::link::{ExplainView, Moment, Origin, Path};
use ninefold_engine::logic::Score;
use ninefold_engine::puzzle::{Candidate, Grid, Notes, Progress, Puzzle};
use ninefold_engine::teach::{Explanation, Technique, Techniques};

use super::{Effect, Model, Tab};

pub const TICK_MS: u32 = 1_200;

/// While playing, a step that is not a single stays this many ticks, to give time to read it.
const HARD_STEP_TICKS: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Previous,
    Next,
    Go(usize),
    Hardest,
    PlayOrPause,
    /// Changes from the short path to the rating's, or back. Past 9.5+, the rating has no path to
    /// show, but only its hardest step.
    OtherPath,
    StartFrom(Origin),
}

pub struct Explain {
    /// The progress when the tab was opened, whether or not the steps start from it.
    pub progress: Progress,
    pub origin: Origin,
    pub path: Path,
    pub steps: Vec<Explanation>,
    /// Whether the last step has arrived.
    pub complete: bool,
    /// For the rating's path, the hardest technique of the short path from the clues.
    pub short_hardest: Option<Technique>,
    /// The step on show, counted from 1. It may not have arrived yet.
    moment: Moment,
    pub link: Option<usize>,
    pub playing: bool,
    /// Whether the step on show is the hardest so far, and gives way to any harder that arrives.
    seeks_hardest: bool,
    waited: u8,
}

/// Writes a step's result into the progress.
pub fn take(step: &Explanation, progress: &mut Progress) {
    if let Some(Candidate { cell, digit }) = step.placement {
        progress[cell].digit = Some(digit);
    }
    for &Candidate { cell, digit } in &step.eliminations {
        progress[cell].struck.insert(digit);
    }
}

impl Explain {
    fn new(progress: Progress, path: Path, origin: Origin, step: Option<Moment>) -> Self {
        Self {
            origin: if progress.is_empty() { Origin::Givens } else { origin },
            progress,
            path,
            steps: Vec::new(),
            complete: false,
            short_hardest: None,
            moment: step.unwrap_or(Moment::At(1)),
            link: None,
            playing: false,
            seeks_hardest: false,
            waited: 0,
        }
    }

    /// As a link says it, for someone who has these techniques off.
    pub fn view(&self, off: Techniques) -> ExplainView {
        let step = match self.moment {
            _ if self.playing => None,
            Moment::End => Some(Moment::End),
            Moment::At(_) => (self.index() > 0).then(|| Moment::At(self.index() as u64 + 1)),
        };
        // With no progress the two origins are one. A bare link means its reader's techniques.
        let is_from_position = self.origin == Origin::Position || self.progress.is_empty();
        let is_usual = off.is_empty() && self.path == Path::Short(off);
        if is_from_position && is_usual && step.is_none() {
            return ExplainView::default();
        }
        ExplainView { path: Some(self.path), origin: self.origin, step, hardest: false }
    }

    /// What the first step starts from. It holds all that the person has rightly ruled out, by hand
    /// or from automatic notes, so that a link's steps do not depend on its reader's settings.
    pub fn start(&self, puzzle: &Puzzle, solution: &Grid) -> Progress {
        if self.origin == Origin::Givens {
            return Progress::default();
        }
        let mut start = self.progress.sound_part(puzzle, solution, Notes::ByHand);
        let automatic = self.progress.sound_part(puzzle, solution, Notes::Automatic);
        puzzle.cells().iter().for_each(|cell| start[cell].struck |= automatic[cell].struck);
        start
    }

    /// The progress just before the step on show.
    pub fn reached(&self, puzzle: &Puzzle, solution: &Grid) -> Progress {
        let mut progress = self.start(puzzle, solution);
        self.steps.iter().take(self.index()).for_each(|step| take(step, &mut progress));
        progress
    }

    pub fn learn(&mut self, index: usize, step: Explanation) {
        // A job that was started again sends the same steps again.
        if index == self.steps.len() {
            self.steps.push(step);
        }
        if self.seeks_hardest && self.hardest() != self.index() {
            self.go(self.hardest());
        }
    }

    /// The index of the hardest step so far.
    pub fn hardest(&self) -> usize {
        // The last of the reversed steps is the first of equally hard ones.
        let hardest = self.steps.iter().enumerate().rev().max_by_key(|(_, step)| step.effort);
        hardest.map_or(0, |(index, _)| index)
    }

    pub fn hold_still(&mut self) {
        (self.playing, self.seeks_hardest) = (false, false);
    }

    /// Of the step on show. One past the last is the solved grid.
    pub fn index(&self) -> usize {
        let asked = match self.moment {
            Moment::At(number) => number.saturating_sub(1).min(u16::MAX.into()) as usize,
            Moment::End => self.steps.len(),
        };
        if self.complete { asked.min(self.steps.len()) } else { asked }
    }

    pub fn step(&self) -> Option<&Explanation> {
        self.steps.get(self.index())
    }

    pub fn is_at_end(&self) -> bool {
        self.complete && self.step().is_none()
    }

    /// The rows of the list. A run of singles is one row, unless the step on show is in it.
    pub fn rows(&self) -> Vec<Range<usize>> {
        let mut rows = Vec::new();
        let mut start = 0;
        for run in self.steps.chunk_by(|a, b| a.single && b.single) {
            let range = start..start + run.len();
            start = range.end;
            if range.contains(&self.index()) {
                rows.extend(range.map(|index| index..index + 1));
            } else {
                rows.push(range);
            }
        }
        rows
    }

    fn obey(&mut self, command: Command) {
        self.playing = command == Command::PlayOrPause && !self.playing;
        self.seeks_hardest = command == Command::Hardest;
        let (index, count) = (self.index(), self.steps.len());
        match command {
            Command::Previous => self.go(index.min(count).saturating_sub(1)),
            Command::Next => self.go((index + 1).min(count)),
            Command::Go(index) => self.go(index),
            Command::Hardest => self.go(self.hardest()),
            Command::PlayOrPause if self.is_at_end() => self.go(0),
            Command::PlayOrPause | Command::OtherPath => {}
            Command::StartFrom(origin) if origin == self.origin => {}
            Command::StartFrom(origin) => {
                *self = Self::new(self.progress.clone(), self.path, origin, None);
            }
        }
    }

    fn tick(&mut self) {
        self.waited = self.waited.saturating_add(1);
        if self.step().is_some_and(|step| step.single || self.waited >= HARD_STEP_TICKS) {
            self.go(self.index() + 1);
        }
        self.playing &= !self.is_at_end();
    }

    fn go(&mut self, index: usize) {
        self.moment = Moment::At(index as u64 + 1);
        self.link = None;
        self.waited = 0;
    }
}

impl Model {
    pub(super) fn show_explain(&mut self, view: ExplainView) {
        let path = view.path.unwrap_or(Path::Short(self.settings.off));
        let progress = self.open.progress_to_explain();
        self.open.explain = Some(Explain::new(progress, path, view.origin, view.step));
        self.open.other_path = None;
        // Other progress may lead to the same request, whose first steps would then be missed.
        self.jobs.disown();
    }

    /// The tab stays as it was left, unless the person has moved on since.
    pub(super) fn enter_explain(&mut self) {
        let progress = self.open.progress_to_explain();
        if self.open.explain.as_ref().is_none_or(|explain| explain.progress != progress) {
            self.show_explain(ExplainView::default());
        }
        self.effects.push(Effect::ScrollToCurrent);
    }

    pub(super) fn explain(&mut self, command: Command) {
        let Some(explain) = &mut self.open.explain else { return };
        explain.obey(command);
        let asks_why = explain.path != Path::Rating;
        match command {
            Command::OtherPath if asks_why && self.open.findings.is_beyond => {
                self.ask_for_hardest();
            }
            Command::StartFrom(_) => self.jobs.disown(),
            Command::OtherPath => self.change_path(),
            _ => {}
        }
        self.effects.push(Effect::ScrollToCurrent);
    }

    /// The rating's path opens at the step that gives the rating.
    fn change_path(&mut self) {
        let open = &mut self.open;
        let is_classic = open.puzzle().is_classic();
        let Some(left) = open.explain.take_if(|_| is_classic) else { return };
        let new = |path, origin| Explain::new(left.progress.clone(), path, origin, None);
        open.explain = Some(match (open.other_path.take(), left.path) {
            (Some(short), Path::Rating) => short,
            (None, Path::Rating) => new(Path::Short(self.settings.off), Origin::Position),
            (known, Path::Short(_)) => {
                let known = known.filter(|rating| rating.origin == Origin::Givens);
                let mut rating = known.unwrap_or_else(|| new(Path::Rating, Origin::Givens));
                rating.obey(Command::Hardest);
                rating
            }
        });
        open.other_path = Some(left);
    }

    /// Someone who asked why before the rating was known to be 9.5+ was sent to the wrong step.
    pub(super) fn redirect_to_hardest(&mut self) {
        let is_waiting = |explain: &Explain| explain.path == Path::Rating && explain.seeks_hardest;
        let has_asked =
            self.open.other_path.is_some() && self.open.explain.as_ref().is_some_and(is_waiting);
        if has_asked && self.dialog.is_none() {
            self.change_path();
            self.show_hardest();
        }
    }

    /// Finds the short path anew, as other techniques are off.
    pub(super) fn explain_again(&mut self) {
        self.open.other_path = None;
        let short = self.open.explain.take_if(|explain| explain.path != Path::Rating);
        // From another tab it is left until Explain is opened, on whatever position there is by then.
        if let Some(explain) = short.filter(|_| self.tab == Tab::Explain) {
            self.show_explain(ExplainView { origin: explain.origin, ..ExplainView::default() });
        }
    }

    /// The hardest steps of the short path and of the rating's, by name, where those are known to
    /// differ. A path from a position may have the hard part behind it, so both are from the clues.
    pub fn rival_names(&self) -> Option<(&str, &str)> {
        let open = &self.open;
        let paths = open.explain.iter().chain(&open.other_path);
        let is_from_clues =
            |it: &&Explain| it.path != Path::Rating && it.origin == Origin::Givens && it.complete;
        let (title, slug) = match paths.clone().find(is_from_clues) {
            Some(short) => {
                let hardest = short.steps.get(short.hardest())?;
                (hardest.title.as_str(), hardest.technique.clone())
            }
            None => {
                paths.filter_map(|it| it.short_hardest).map(|it| (it.name(), it.slug())).next()?
            }
        };
        let is_exact = |er| er != Score::BEYOND;
        let rating = open.findings.rating.as_ref().filter(|it| it.er.is_some_and(is_exact))?;
        (rating.technique != slug).then_some((title, &rating.hardest))
    }

    pub(super) fn tick_explain(&mut self) {
        let Some(explain) = &mut self.open.explain else { return };
        let before = explain.index();
        explain.tick();
        if explain.index() != before {
            self.effects.push(Effect::ScrollToCurrent);
        }
    }
}
