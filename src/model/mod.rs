//! The page's state, as plain data. Nothing here knows of Yew, the browser or a clock:
//! [`update`] takes an [`Event`] and returns the [`Effect`]s that the browser should carry out.

mod action;
mod arrival;
pub mod choices;
pub mod date;
pub mod deep;
mod editing;
pub mod editor;
pub mod embed;
mod entering;
pub mod examples;
pub mod explain;
pub mod export;
mod fields;
pub mod findings;
mod fragment;
pub mod games;
pub mod generate;
mod history;
pub mod import;
mod input;
pub mod jobs;
pub mod keys;
mod layers;
mod levels;
mod navigation;
pub mod open;
pub mod pattern;
pub mod pen;
pub mod play;
pub mod position;
pub mod print;
pub mod question;
pub mod results;
pub mod review;
pub mod settings;
pub mod setup;
pub mod solve;
pub mod storage;
pub mod teaching;
#[cfg(test)]
mod tests;
pub mod trail;
mod waiting;
pub mod watch;
pub mod work;

use ninefold_engine::format::Format;
use ninefold_engine::link::Link;
use ninefold_engine::puzzle::{Grid, Puzzle};

pub use self::action::{Action, Effect, Event};
use self::date::Date;
use self::editor::Editor;
use self::games::Games;
use self::generate::Generate;
use self::import::Import;
use self::jobs::Jobs;
pub use self::layers::Dialog;
pub use self::navigation::Tab;
use self::open::OpenPuzzle;
use self::pen::Pen;
use self::review::Review;
use self::settings::Settings;
use self::storage::{Record, Storage};
use self::trail::{Entry, Trail};
use self::watch::Motion;
use crate::late;

/// While something plays, its bookmark is saved this often: a killed tab gets no last word.
const BOOKMARK_MS: u64 = 1_000;

/// What the browser knows when the page opens.
#[derive(Default)]
pub struct Surroundings {
    /// The page's address up to its query.
    pub site: String,
    pub entry: Entry,
    pub embedded: bool,
    pub records: Option<Vec<Record>>,
    pub visible: bool,
    pub reduced_motion: bool,
    pub seed: u64,
    pub today: Date,
}

#[derive(Default)]
pub struct Model {
    pub open: OpenPuzzle,

    // Where the person is.
    pub tab: Tab,
    pub pen: Pen,
    pub editor: Editor,
    /// The comparison of the board with the picture that it was read from.
    pub review: Option<Review>,
    /// A puzzle that was left, and its review.
    review_left: Option<(Puzzle, Review)>,
    pub unfolded: bool,
    pub dialog: Option<Dialog>,
    pub notice: Option<String>,

    // What holds for every puzzle.
    pub settings: Settings,
    pub watch_options: watch::Options,
    /// Nothing until one has been chosen.
    export_format: Option<Format>,
    pub import: Import,
    pub generate: Generate,
    pub games: Games,
    pub pattern: pattern::Pattern,
    pub print: print::Print,
    /// What each technique is, once the index has asked the worker.
    pub descriptions: Vec<String>,
    /// The seed of the latest exercise.
    exercise_seed: u32,

    // The browser, as far as the model knows it.
    pub storage: Storage,
    trail: Trail,
    jobs: Jobs,
    site: String,
    /// Whether the page is [inside someone else's](embed).
    pub embedded: bool,
    title: String,
    pub today: Date,
    visible: bool,
    asked_to_keep: bool,
    tick_period: Option<u32>,
    last_tick_ms: Option<u64>,
    awake: bool,
    /// What the action being handled has asked for so far.
    effects: Vec<Effect>,
}

/// Applies an event, and says what the browser should do about it.
pub fn update(model: &mut Model, event: Event) -> Vec<Effect> {
    match event {
        Event::Action(action) => {
            let moves_bookmark = model.moves_bookmark(&action);
            model.stop_waiting_at(&action);
            if late::run(|| model.divert_embedded(&action) || model.divert(&action)) != Some(true) {
                model.apply(action);
            }
            if moves_bookmark {
                model.save_bookmark();
            }
        }
        Event::News(news) => _ = late::run(|| model.hear(news)),
        Event::Finished(job, result) => _ = late::run(|| model.finish_job(job, result)),
        Event::LateCode => model.check_again(),
    }
    model.settle()
}

impl Model {
    pub fn new(surroundings: Surroundings) -> (Self, Vec<Effect>) {
        let Surroundings { site, entry, embedded, records, visible, reduced_motion, seed, today } =
            surroundings;
        let mut storage = Storage::default();
        storage.load(records);
        let mut model = Self {
            settings: storage.settings(),
            watch_options: watch::Options { autoplay: !reduced_motion, ..Default::default() },
            import: Import::read(&storage.import()),
            generate: Generate::new(seed),
            print: print::Print::new(seed),
            exercise_seed: seed as u32,
            trail: Trail::new(seed),
            storage,
            site,
            embedded,
            today,
            visible,
            ..Self::default()
        };
        let effects = update(&mut model, Event::Action(Action::Navigated(entry)));
        (model, effects)
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.open.puzzle()
    }

    pub fn givens(&self) -> &Grid {
        self.open.givens()
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Key(key) => self.press(key),
            Action::Pad(key) => self.tap_pad(key),
            Action::Sideways(by) => self.step_sideways(by),
            Action::Select(cell) => {
                self.pen.cursor = cell;
                self.open.play.selection.follow_focus(cell);
            }
            Action::TapCell(cell) => self.tap_cell(cell),
            Action::Tab(tab) => self.switch_to(tab),
            Action::NextTab(by) => {
                self.switch_to(Tab::ALL[(self.tab as i8 + by).rem_euclid(4) as usize]);
                self.effects.push(Effect::FocusTab);
            }
            Action::Dialog(dialog) => self.set_dialog(dialog),
            Action::Unfold => self.set_unfolded(!self.unfolded),
            Action::Load(puzzle, tab) => self.load(Link::new(*puzzle, tab.view())),
            Action::Repair(puzzle) => self.repair(*puzzle),
            Action::Notice(notice) => self.notify(notice),
            Action::Dismiss => self.notice = None,
            Action::Retry => self.open.failed.clear(),
            Action::Settings(settings) => {
                self.adopt_settings(settings);
                self.storage.save_settings(settings);
            }
            Action::Solve(command) => self.solve(command),
            Action::Editor(command) => self.use_editor(command),
            Action::Watch(command) => self.watch(command),
            Action::Explain(command) => _ = late::run(|| self.explain(command)),
            Action::Play(command) => self.play(command),
            Action::Games(command) => _ = late::run(|| self.manage_games(command)),
            Action::Teach(command) => _ = late::run(|| self.teach(command)),
            Action::Review(command) => self.review(command),
            Action::Import(command) => self.import(command),
            Action::Export(command) => self.export(command),
            Action::Generate(command) => _ = late::run(|| self.generate(command)),
            Action::Pattern(command) => _ = late::run(|| self.draw_pattern(command)),
            Action::Print(command) => _ = late::run(|| self.print(command)),
            Action::TypeForPrint(field, text) => {
                _ = late::run(|| self.type_for_print(field, &text))
            }
            Action::Tick(now_ms) => self.tick(now_ms),
            Action::Visible(visible) => self.visible = visible,
            Action::Today(today) => self.today = today,
            Action::Navigated(entry) => self.arrive(entry),
            Action::Stored(records) => self.reread_storage(records),
            Action::Saved { taken, refused } => {
                self.storage.note_taken(&taken, refused, self.open.puzzle());
            }
        }
    }

    fn moves_bookmark(&self, action: &Action) -> bool {
        match action {
            Action::Tick(now_ms) if self.tab == Tab::Watch => {
                self.last_tick_ms.is_some_and(|last| last / BOOKMARK_MS != now_ms / BOOKMARK_MS)
            }
            // Or two tabs would answer each other's saves for ever.
            Action::Stored(_) | Action::Saved { .. } => false,
            _ => true,
        }
    }

    fn notify(&mut self, notice: String) {
        self.notice = Some(notice);
        self.effects.push(Effect::ExpireNotice);
    }

    fn tick(&mut self, now_ms: u64) {
        let Some(period) = self.tick_period else { return };
        let last = self.last_tick_ms.replace(now_ms);
        match (self.tab, &mut self.open.watch) {
            (Tab::Watch, Some(watch)) => watch.tick(self.watch_options.speed, now_ms),
            (Tab::Explain, _) => _ = late::run(|| self.tick_explain()),
            (Tab::Play, _) => {
                self.add_time(last.map_or(period.into(), |last| now_ms.saturating_sub(last)));
            }
            _ => {}
        }
    }

    /// How often the model needs a tick, if it does.
    fn wanted_tick_period(&self) -> Option<u32> {
        let searching = self.open.watch.as_ref().is_some_and(|it| it.motion != Motion::Paused);
        let explaining = self.open.explain.as_ref().is_some_and(|explain| explain.playing);
        match self.tab {
            _ if !self.visible => None,
            Tab::Solve => None,
            Tab::Watch => searching.then_some(watch::TICK_MS),
            Tab::Explain => explaining.then_some(explain::TICK_MS),
            Tab::Play => self.is_timed().then_some(play::TICK_MS),
        }
    }

    /// Brings the browser into line with the model: its storage, history, workers and timers.
    fn settle(&mut self) -> Vec<Effect> {
        self.settle_tools();
        late::run(|| {
            self.settle_embedded();
            self.note_game();
        });
        let changes = self.storage.take_due();
        if !changes.is_empty() {
            self.effects.push(Effect::Store(changes));
        }
        let moves = self.trail.moves_to(&(self.query() + self.fragment()), &self.layers());
        self.effects.extend(moves.into_iter().map(Effect::History));
        let title = self.title();
        if title != self.title {
            self.title.clone_from(&title);
            self.effects.push(Effect::Title(title));
        }
        // The worker is large, and its download would hold up the late code that reads its replies.
        late::run(|| self.effects.extend(self.jobs.switch_to(self.wanted_jobs())));

        let period = self.wanted_tick_period();
        if period != self.tick_period {
            self.tick_period = period;
            // The time without ticks is not to be caught up.
            self.last_tick_ms = None;
            self.open.watch.iter_mut().for_each(|watch| watch.pace.rest());
            self.effects.push(Effect::Tick(period));
        }
        let awake = period.is_some() && self.tab != Tab::Play;
        if awake != self.awake {
            self.awake = awake;
            self.effects.push(Effect::KeepAwake(awake));
        }
        late::run(|| self.confine_effects());
        std::mem::take(&mut self.effects)
    }
}
