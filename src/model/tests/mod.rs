//! The model, driven as a person would drive it, with a stand-in for the browser.

mod entering;
mod importing;
mod playing;
mod watching;

use ninefold_engine::grid::{Cell, Digit, Grid};
use ninefold_worker::{Reply, Request};

use super::keys::Press;
use super::storage::Record;
use super::{Action, Effect, Job, Model, Surroundings, link, update};

const SITE: &str = "https://example.org/sudoku/";
const PUZZLE: &str =
    "4.21...8.......2.5.1..........8.67.996..4..5...5.27....76...5...4.....2.....1..6.";

fn grid(line: &str) -> Grid {
    line.parse().unwrap()
}

fn link_to(line: &str, rest: &str) -> String {
    format!("?p={}{rest}", link::digits(&grid(line)))
}

/// Counted from 1, as on screen.
fn cell(row: usize, column: usize) -> Cell {
    Cell::from_row_column(row - 1, column - 1).unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

#[derive(Default)]
struct Page {
    model: Model,
    /// The browser's history of queries, the current one last.
    entries: Vec<String>,
    tick: Option<u32>,
    now_ms: u64,
    jobs: Vec<(Job, Request)>,
    records: Vec<Record>,
    storage_is_full: bool,
    shared: Option<String>,
    printed: bool,
}

impl Page {
    fn open(query: &str) -> Self {
        Self::with(Surroundings { query: query.into(), ..Self::surroundings(Vec::new()) })
    }

    fn surroundings(records: Vec<Record>) -> Surroundings {
        Surroundings {
            site: SITE.into(),
            records: Some(records),
            visible: true,
            ..Surroundings::default()
        }
    }

    fn with(surroundings: Surroundings) -> Self {
        let entries = vec![surroundings.query.clone()];
        let records = surroundings.records.clone().unwrap_or_default();
        let (model, effects) = Model::new(surroundings);
        let mut page = Self { model, entries, records, ..Self::default() };
        page.perform(effects);
        page
    }

    /// Another tab of the same browser.
    fn open_beside(&self, query: &str) -> Self {
        Self::with(Surroundings { query: query.into(), ..Self::surroundings(self.records.clone()) })
    }

    fn query(&self) -> &str {
        self.entries.last().unwrap()
    }

    fn act(&mut self, action: Action) {
        let effects = update(&mut self.model, action);
        self.perform(effects);
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Address { query, new_entry: true } => self.entries.push(query),
                Effect::Address { query, .. } => *self.entries.last_mut().unwrap() = query,
                Effect::Tick(period) => self.tick = period,
                Effect::Cancel(job) => self.jobs.retain(|(other, _)| *other != job),
                Effect::Start(job, request) => {
                    self.jobs.retain(|(other, _)| *other != job);
                    self.jobs.push((job, request));
                }
                Effect::Store(record) if self.storage_is_full => {
                    self.act(Action::Saved { record, stored: false })
                }
                Effect::Store(record) => {
                    self.records.retain(|old| old.key != record.key);
                    self.records.push(record.clone());
                    self.act(Action::Saved { record, stored: true });
                }
                Effect::Share(link) => self.shared = Some(link),
                Effect::Print => self.printed = true,
                _ => {}
            }
        }
    }

    fn type_keys(&mut self, keys: &str) {
        for key in keys.chars() {
            let key = Press { key: &key.to_string(), ..Press::default() }.meaning().unwrap();
            self.act(Action::Key(key));
        }
    }

    /// Runs the real jobs, through the real encoding, until none is left.
    fn work(&mut self) {
        while let Some((_, request)) = self.jobs.pop() {
            ninefold_worker::run(
                Request::from_bytes(&request.to_bytes()).unwrap(),
                &mut |response| {
                    let Some(Reply::Response(response)) =
                        Reply::from_bytes(&Reply::Response(response.into()).to_bytes())
                    else {
                        panic!("a response did not survive its encoding");
                    };
                    self.act(Action::Response(response));
                },
            );
        }
    }

    /// Lets time pass, with every tick `late_ms` late.
    fn wait(&mut self, ms: u64, late_ms: u64) {
        let end = self.now_ms + ms;
        while let Some(gap) = self
            .tick
            .map(|period| u64::from(period) + late_ms)
            .filter(|gap| self.now_ms + gap <= end)
        {
            self.now_ms += gap;
            self.act(Action::Tick(self.now_ms));
        }
        self.now_ms = end;
    }

    fn back(&mut self) {
        self.entries.pop();
        self.act(Action::Navigated(self.query().into()));
    }
}
