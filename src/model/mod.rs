//! The page's state, as plain data. Nothing here knows of Yew, the browser or a clock:
//! [`update`] takes an [`Action`] and returns the [`Effect`]s that the browser should carry out.

mod action;
pub mod document;
pub mod examples;
pub mod explain;
pub mod export;
pub mod generate;
mod history;
pub mod import;
mod input;
mod jobs;
pub mod keys;
mod link;
mod navigation;
pub mod play;
pub mod solve;
pub mod storage;
#[cfg(test)]
mod tests;
pub mod watch;

use ninefold_engine::grid::{Cell, Grid};
use ninefold_engine::solver::FRAME_BUDGET;

pub use self::action::{Action, Effect, Job};
use self::document::Document;
use self::storage::{Record, Storage};
use self::watch::Motion;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tab {
    #[default]
    Solve,
    Watch,
    Explain,
    Play,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Solve, Self::Watch, Self::Explain, Self::Play];

    pub fn slug(self) -> &'static str {
        ["solve", "watch", "explain", "play"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    New,
    Open,
    List,
    Generate,
    Share,
    Menu,
    Export,
    Print,
    Shortcuts,
    Technique,
}

/// What the browser knows when the page opens.
#[derive(Default)]
pub struct Surroundings {
    /// The page's address up to its query.
    pub site: String,
    pub query: String,
    pub records: Option<Vec<Record>>,
    pub visible: bool,
    pub reduced_motion: bool,
    pub seed: u64,
}

#[derive(Default)]
pub struct Model {
    pub document: Document,
    pub tab: Tab,
    pub cursor: Cell,
    pub dialog: Option<Dialog>,
    pub unfolded: bool,
    pub notice: Option<String>,
    /// Whether a job that nobody asked for by hand has failed for good.
    pub stalled: bool,

    pub solve: solve::Solve,
    pub watch: watch::Watch,
    pub explain: explain::Explain,
    pub play: play::Play,
    pub import: import::Import,
    pub export: export::Export,
    pub generate: generate::Generate,
    pub storage: Storage,

    site: String,
    visible: bool,
    /// Whether the next change of address is a new entry in the browser's history.
    new_entry: bool,
    /// What the action being handled has asked for so far.
    effects: Vec<Effect>,
}

/// What the browser must keep in step with the model. Effects follow from changes in it.
#[derive(Default)]
struct Outward {
    query: String,
    tick: Option<u32>,
    awake: bool,
}

/// Applies an action, and says what the browser should do about it.
pub fn update(model: &mut Model, action: Action) -> Vec<Effect> {
    let before = model.outward();
    model.apply(action);
    model.settle(before)
}

impl Model {
    pub fn new(surroundings: Surroundings) -> (Self, Vec<Effect>) {
        let Surroundings { site, query, records, visible, reduced_motion, seed } = surroundings;
        let mut model = Self { site, visible, ..Self::default() };
        model.watch.start = if reduced_motion { Motion::Paused } else { Motion::Playing };
        model.generate.seed = seed;
        model.storage.load(records);
        model.play.settings = model.storage.settings();
        model.arrive(&query);
        let effects = model.settle(Outward::default());
        (model, effects)
    }

    pub fn givens(&self) -> &Grid {
        self.document.givens()
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Key(key) => self.press(key),
            Action::Pad(key) => self.tap(key),
            Action::Sideways(by) => self.step_sideways(by),
            Action::Select(cell) => self.cursor = cell,
            Action::Pick(cell) => {
                self.cursor = cell;
                self.play.pick(cell, &mut self.effects);
            }
            Action::Tab(tab) => self.switch_to(tab),
            Action::NextTab(by) => {
                self.apply(Action::Tab(Tab::ALL[(self.tab as i8 + by).rem_euclid(4) as usize]));
                self.effects.push(Effect::FocusTab);
            }
            Action::Dialog(dialog) => {
                // The dialog is about the step on show, which must then stay.
                self.explain.playing &= dialog != Some(Dialog::Technique);
                self.open(dialog);
            }
            Action::Unfold => {
                self.unfolded = !self.unfolded;
                self.effects.push(Effect::ScrollToCurrent);
            }
            Action::Load(givens, tab) => self.load(givens, link::View::of(tab)),
            Action::Edit(givens) => {
                let mended = Cell::all().find(|&cell| givens.get(cell) != self.givens().get(cell));
                self.edit(givens);
                self.cursor = mended.unwrap_or(self.cursor);
                self.effects.push(Effect::FocusCursor);
            }
            Action::Notice(notice) => self.notify(notice),
            Action::Dismiss => self.notice = None,
            Action::Retry => self.retry(),
            Action::Solve(command) => self.solve(command),
            Action::Watch(command) => {
                // A new run needs the player's controls, which the options may be covering.
                self.unfolded &=
                    !matches!(command, watch::Command::Method(_) | watch::Command::ToggleRace);
                self.watch.obey(command, self.document.givens(), &mut self.effects)
            }
            Action::Explain(command) => self.explain.obey(command, &mut self.effects),
            Action::Play(command) => self.play(command),
            Action::Import(command) => self.import(command),
            Action::Export(command) => self.export(command),
            Action::Generate(command) => self.generate(command),
            Action::Tick(now_ms) => match self.tab {
                Tab::Solve => {}
                Tab::Watch => self.watch.tick(now_ms),
                Tab::Explain => self.explain.tick(&mut self.effects),
                Tab::Play => self.play.tick(now_ms),
            },
            Action::Visible(visible) => {
                self.visible = visible;
                self.watch.rest();
                self.rest_game();
            }
            Action::Navigated(query) => self.follow(&query),
            Action::Stored(records) => self.reread_storage(records),
            Action::Saved { record, stored } => self.storage.saved(record, stored),
            Action::Response(response) => self.receive(*response),
            Action::WorkerDied { job, retrying } => self.lose_worker(job, retrying),
        }
    }

    fn notify(&mut self, notice: String) {
        self.notice = Some(notice);
        self.effects.push(Effect::ExpireNotice);
    }

    fn open(&mut self, dialog: Option<Dialog>) {
        self.generate.stop(&mut self.effects);
        // The sheet lasts as long as its dialog: on a phone, printing outlives the call to print.
        self.generate.sheet = None;
        if self.dialog.is_some_and(|open| Some(open) != dialog) {
            (self.notice, self.import.problem) = (None, None);
        }
        self.dialog = dialog;
    }

    /// Changes the givens, undoably.
    fn edit(&mut self, givens: Grid) {
        self.change_givens(|history| history.push(givens));
    }

    /// Every change of the givens passes through here, so that nothing outlives its puzzle.
    fn change_givens(&mut self, change: impl FnOnce(&mut history::History<Grid>)) {
        let before = *self.givens();
        change(&mut self.document.history);
        if *self.givens() != before {
            self.forget_puzzle();
        }
    }

    fn forget_puzzle(&mut self) {
        self.rest_game();
        self.effects.extend([Job::Pin, Job::Count, Job::Explain].map(Effect::Cancel));
        self.stop_reading();
        self.stalled = false;
        self.solve = solve::Solve::default();
        self.watch.left_at = None;
        self.explain = explain::Explain::default();
        self.play.close(&mut self.effects);
        self.document.examine(FRAME_BUDGET, &mut self.effects);
        self.storage.save_last(self.document.givens(), &mut self.effects);
        self.show(self.view_for_new_givens());
    }

    fn outward(&self) -> Outward {
        let searching = self.watch.motion != Motion::Paused;
        let tick = match self.tab {
            Tab::Solve => None,
            Tab::Watch => searching.then_some(watch::TICK_MS),
            Tab::Explain => self.explain.playing.then_some(explain::TICK_MS),
            Tab::Play => self.play.is_timed().then_some(play::TICK_MS),
        };
        Outward {
            query: self.query(),
            tick: tick.filter(|_| self.visible),
            awake: self.visible && (searching || self.explain.playing),
        }
    }

    fn settle(&mut self, before: Outward) -> Vec<Effect> {
        let Outward { query, tick, awake } = self.outward();
        let new_entry = std::mem::take(&mut self.new_entry);
        // A link that the reader has yet to open keeps its address, so that a reload tries it again.
        if query != before.query && self.import.link_view.is_none() {
            self.effects.push(Effect::Address { query, new_entry });
        }
        if tick != before.tick {
            self.effects.push(Effect::Tick(tick));
        }
        if awake != before.awake {
            self.effects.push(Effect::KeepAwake(awake));
        }
        std::mem::take(&mut self.effects)
    }
}
