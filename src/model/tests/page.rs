//! A stand-in for one tab of a browser, and what a person does in it.

use std::collections::BTreeMap;

use ninefold_engine::puzzle::{Cell, Grid, Progress};
use ninefold_worker::{Answer, Failure, Reply, Request};

use super::{digit, link_to};
use crate::late;
use crate::model::date::Date;
use crate::model::keys::{Key, Press};
use crate::model::settings::Settings;
use crate::model::storage::{Change, Record};
use crate::model::trail::{Entry, Move};
use crate::model::{
    Action, Dialog, Effect, Event, Model, Surroundings, import, play, review, update,
};

pub const SITE: &str = "https://example.org/sudoku/";

/// What outlasts a load of the page.
#[derive(Clone, Default)]
pub struct Browser {
    pub entries: Vec<Entry>,
    pub at: usize,
    pub records: BTreeMap<String, String>,
    /// The most bytes of values that storage takes.
    pub quota: Option<usize>,
    pub shelf: Option<Vec<u8>>,
    pub reduced_motion: bool,
    pub embedded: bool,
    /// The page's address, if it is not [`SITE`].
    pub site: Option<&'static str>,
    pub today: Date,
    loads: u64,
}

#[derive(Default)]
pub struct Page {
    pub model: Model,
    pub browser: Browser,
    pub tick: Option<u32>,
    pub jobs: Vec<Request>,
    /// The link that the share sheet was opened with.
    pub shared: Option<String>,
    pub copied: String,
    /// The text of the latest file that was saved.
    pub file: String,
    pub prints: usize,
    /// Every job that has been started.
    pub started: Vec<Request>,
    pub requests_to_keep: usize,
    now_ms: u64,
}

impl Browser {
    /// Follows a link, in an entry after the current one.
    pub fn visit(mut self, query: &str) -> Page {
        self.entries.truncate(self.at + 1);
        self.entries.push(Entry { query: query.into(), state: String::new() });
        self.at = self.entries.len() - 1;
        self.load()
    }

    fn load(mut self) -> Page {
        self.loads += 1;
        let (model, effects) = Model::new(Surroundings {
            site: self.site.unwrap_or(SITE).into(),
            entry: self.entries[self.at].clone(),
            embedded: self.embedded,
            records: (!self.embedded).then(|| self.reading()),
            visible: true,
            reduced_motion: self.reduced_motion,
            seed: self.loads << 32,
            today: self.today,
        });
        let mut page = Page { model, browser: self, ..Page::default() };
        page.perform(effects);
        page
    }

    pub fn reading(&self) -> Vec<Record> {
        let record =
            |(key, value): (&String, &String)| Record { key: key.into(), value: value.into() };
        self.records.iter().map(record).collect()
    }

    pub fn bytes_stored(&self) -> usize {
        self.records.values().map(String::len).sum()
    }

    fn store(&mut self, Change { key, value }: &Change) -> bool {
        let Some(value) = value else {
            self.records.remove(key);
            return true;
        };
        let others = self.bytes_stored() - self.records.get(key).map_or(0, String::len);
        let fits = self.quota.is_none_or(|quota| others + value.len() <= quota);
        if fits {
            self.records.insert(key.clone(), value.clone());
        }
        fits
    }

    fn make(&mut self, next: Move) {
        match next {
            Move::Push(entry) => {
                self.at += 1;
                self.entries.truncate(self.at);
                self.entries.push(entry);
            }
            Move::Replace(entry) => self.entries[self.at] = entry,
            Move::Back(steps) => {
                let visit = self.entries[self.at].visit();
                self.at -= steps;
                assert_eq!(self.entries[self.at].visit(), visit, "the page left its own visit");
            }
        }
    }
}

impl Page {
    pub fn open(query: &str) -> Self {
        Browser::default().visit(query)
    }

    /// Another tab of the same browser, with storage as it is now.
    pub fn open_beside(&self, query: &str) -> Self {
        Browser { entries: Vec::new(), at: 0, ..self.browser.clone() }.visit(query)
    }

    /// Learns what another tab has stored.
    pub fn hear_of(&mut self, other: &Self) {
        self.browser.records = other.browser.records.clone();
        self.reread();
    }

    pub fn reread(&mut self) {
        self.act(Action::Stored(Some(self.browser.reading())));
    }

    /// Loads the page again with no warning, as after a phone has killed it.
    pub fn reload(&mut self) {
        *self = self.browser.clone().load();
    }

    pub fn visit(&mut self, query: &str) {
        *self = self.browser.clone().visit(query);
    }

    pub fn back(&mut self) {
        self.browser.at -= 1;
        self.act(Action::Navigated(self.browser.entries[self.browser.at].clone()));
    }

    pub fn forward(&mut self) {
        self.browser.at += 1;
        self.act(Action::Navigated(self.browser.entries[self.browser.at].clone()));
    }

    pub fn query(&self) -> &str {
        &self.browser.entries[self.browser.at].query
    }

    /// The queries in the history, up to the current one.
    pub fn queries(&self) -> Vec<&str> {
        self.browser.entries[..=self.browser.at].iter().map(|entry| entry.query.as_str()).collect()
    }

    pub fn act(&mut self, action: Action) {
        self.happen(Event::Action(action));
    }

    fn happen(&mut self, event: Event) {
        let effects = update(&mut self.model, event);
        self.perform(effects);
    }

    /// As in the page, what the browser reports waits until every effect has been carried out.
    fn perform(&mut self, effects: Vec<Effect>) {
        let mut reports = Vec::new();
        for effect in effects {
            match effect {
                Effect::History(next) => self.browser.make(next),
                Effect::Tick(period) => self.tick = period,
                Effect::Cancel(job) => self.jobs.retain(|other| other.job() != job),
                Effect::Start(request) => {
                    self.jobs.retain(|other| other.job() != request.job());
                    self.started.push(request.clone());
                    self.jobs.push(request);
                }
                Effect::Store(mut taken) => {
                    let count = taken.len();
                    taken.retain(|change| self.browser.store(change));
                    reports.push(Action::Saved { refused: taken.len() < count, taken });
                }
                Effect::KeepStorage => self.requests_to_keep += 1,
                Effect::KeepList(bytes) => self.browser.shelf = Some(bytes.to_vec()),
                Effect::RecallList => {
                    let text = self.browser.shelf.clone();
                    reports.push(Action::Import(import::Command::Recalled(text)));
                }
                Effect::Share { link, settled: true } => self.shared = Some(link),
                Effect::Copy { text, .. } => self.copied = text,
                Effect::Save { text, .. } => self.file = text,
                Effect::Print => self.prints += 1,
                _ => {}
            }
        }
        reports.into_iter().for_each(|report| self.act(report));
    }

    /// Runs the real jobs, through the real encoding, until none is left.
    pub fn work(&mut self) {
        self.work_on(|_| true);
    }

    /// Runs some jobs, and leaves the others waiting.
    pub fn work_on(&mut self, is_wanted: fn(&Request) -> bool) {
        let through = |reply: Reply| Reply::from_bytes(&reply.to_bytes()).unwrap();
        while let Some(at) = self.jobs.iter().rposition(is_wanted) {
            let request = self.jobs.remove(at);
            let sent = Request::from_bytes(&request.to_bytes()).unwrap();
            let result = ninefold_worker::run(sent, &mut |news| {
                let Reply::News(news) = through(Reply::News(news)) else { unreachable!() };
                self.happen(Event::News(news));
            });
            let Reply::Done(result) = through(Reply::Done(result)) else { unreachable!() };
            self.happen(Event::Finished(request.job(), result));
        }
    }

    /// Loads the page again, and does something before its late code arrives.
    pub fn reload_slowly(&mut self, meanwhile: impl FnOnce(&mut Self)) {
        late::hold_back();
        self.reload();
        meanwhile(self);
        late::arrive();
        self.happen(Event::LateCode);
    }

    /// Answers in the reader's place.
    pub fn answer_reading(&mut self, answer: Answer) {
        self.answer_job(|job| matches!(job, Request::Read(_)), answer);
    }

    /// Answers in a worker's place.
    pub fn answer_job(&mut self, is_meant: fn(&Request) -> bool, answer: Answer) {
        let at = self.jobs.iter().position(is_meant).unwrap();
        let job = self.jobs.remove(at).job();
        self.happen(Event::Finished(job, Ok(answer)));
    }

    pub fn lose_workers(&mut self) {
        for request in std::mem::take(&mut self.jobs) {
            self.happen(Event::Finished(request.job(), Err(Failure::WorkerLost)));
        }
    }

    /// Lets time pass, with every tick `late_ms` late.
    pub fn wait(&mut self, ms: u64, late_ms: u64) {
        let end = self.now_ms + ms;
        while let Some(period) = self.tick
            && self.now_ms + u64::from(period) + late_ms <= end
        {
            self.now_ms += u64::from(period) + late_ms;
            self.act(Action::Tick(self.now_ms));
        }
        self.now_ms = end;
    }

    pub fn type_keys(&mut self, keys: &str) {
        for key in keys.chars() {
            let key = Press { key: &key.to_string(), ..Press::default() }.meaning().unwrap();
            self.act(Action::Key(key));
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.act(Action::Import(import::Command::Read(text.into())));
        self.work();
    }

    /// Takes a reading with these first digits of a player, and these doubtful cells.
    pub fn scan(&mut self, puzzle: &str, digits: &str, doubtful: &str) {
        self.act(Action::Dialog(Some(Dialog::Scan)));
        let query = link_to(puzzle, &format!("&pos={digits:0<81}&doubtful={doubtful}&grids=1"));
        self.review(review::Command::Take(query));
    }

    pub fn review(&mut self, command: review::Command) {
        self.act(Action::Review(command));
        self.work();
    }

    /// Taps a cell, and then a digit of the pad.
    pub fn enter(&mut self, cell: Cell, value: u8) {
        self.act(Action::TapCell(cell));
        self.act(Action::Pad(Key::Digit(digit(value))));
    }

    /// Taps each of these notes on or off.
    pub fn note(&mut self, cell: Cell, values: &[u8]) {
        self.act(Action::TapCell(cell));
        values.iter().for_each(|&value| self.act(Action::Pad(Key::Note(digit(value)))));
    }

    pub fn undo(&mut self) {
        self.act(Action::Pad(Key::Undo));
    }

    pub fn redo(&mut self) {
        self.act(Action::Pad(Key::Redo));
    }

    pub fn play(&mut self, command: play::Command) {
        self.act(Action::Play(command));
        self.work();
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.model.settings;
        change(&mut settings);
        self.act(Action::Settings(settings));
        self.work();
    }

    pub fn givens(&self) -> Grid {
        *self.model.givens()
    }

    pub fn progress(&self) -> &Progress {
        self.model.open.progress()
    }

    /// The player's digits.
    pub fn own(&self) -> Grid {
        self.progress().digits()
    }

    /// The notes that show in a cell of the game.
    pub fn notes(&self, cell: Cell) -> String {
        let notes = self.model.game().unwrap().shown_notes()[cell.index()];
        notes.iter().map(|digit| digit.to_string()).collect()
    }

    pub fn seconds(&self) -> u64 {
        self.model.open.work.seconds()
    }
}
