//! Getting puzzles in: from a paste, a file or another site's link.

use ninefold_engine::format::MAX_BYTES;
use ninefold_engine::grid::Grid;
use ninefold_worker::{Collection, MOST_SHOWN_BYTES, Request};

use super::link::{self, View};
use super::{Dialog, Effect, Job, Model};

pub const PAGE_SIZE: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Read(Vec<u8>),
    /// The text in the dialog's field is now this.
    Type(String),
    Submit,
    TooLarge,
    Unopened,
    /// Turns the list to the page with this entry.
    Turn(usize),
}

/// The puzzles of the latest text that held several.
pub struct List {
    pub collection: Collection,
    pub first: usize,
    pub entries: Vec<Result<Grid, String>>,
}

impl List {
    fn turn(&mut self, entry: usize) {
        self.first = entry.min(self.collection.count.saturating_sub(1)) / PAGE_SIZE * PAGE_SIZE;
        self.entries = self.collection.entries(self.first, PAGE_SIZE);
    }
}

#[derive(Default)]
pub struct Import {
    pub text: String,
    pub problem: Option<String>,
    pub list: Option<List>,
    /// What to show once the reader has made sense of the page's own address.
    pub(super) link_view: Option<View>,
    /// What to show once it has read a text that holds one of our links.
    pasted_view: Option<View>,
}

impl Model {
    pub(super) fn import(&mut self, command: Command) {
        match command {
            Command::Read(bytes) if bytes.len() > MAX_BYTES => self.import(Command::TooLarge),
            Command::Read(bytes) => {
                self.stop_reading();
                let long = bytes.len() > MOST_SHOWN_BYTES;
                let text = if long { None } else { str::from_utf8(bytes.trim_ascii()).ok() };
                self.import.pasted_view = text.and_then(link::view_in);
                // The commonest paste need not wait for the worker to load.
                if let Some(givens) = text.and_then(link::plain) {
                    return self.take(givens);
                }
                if long {
                    self.notify("Reading…".into());
                }
                self.start(Job::Read, Request::Read(bytes));
            }
            Command::Type(text) => self.import.text = text,
            Command::Submit => self.import(Command::Read(self.import.text.clone().into_bytes())),
            Command::TooLarge => self.refuse_import(
                "That is more than 10 MB, the most that this page opens. The ninefold command reads files of any length.".into(),
                String::new(),
            ),
            Command::Unopened => self.refuse_import("The browser could not open that file.".into(), String::new()),
            Command::Turn(entry) => self.import.list.iter_mut().for_each(|list| list.turn(entry)),
        }
    }

    pub(super) fn take_collection(&mut self, collection: Collection) {
        let mut list = List { collection, first: 0, entries: Vec::new() };
        list.turn(0);
        self.notice = None;
        if let [Ok(givens)] = list.entries[..] {
            return self.take(givens);
        }
        self.import = Import { list: Some(list), ..Import::default() };
        self.open(Some(Dialog::List));
    }

    pub(super) fn refuse_import(&mut self, problem: String, text: String) {
        let lead = self.import.link_view.take().map_or("", |_| "This link cannot be opened. ");
        self.open(Some(Dialog::Open));
        (self.notice, self.import.problem) = (None, Some(format!("{lead}{problem}")));
        if !text.is_empty() {
            self.import.text = text;
        }
    }

    /// A reply that comes late must not replace what the person has gone on to.
    pub(super) fn stop_reading(&mut self) {
        self.import.link_view = None;
        self.effects.push(Effect::Cancel(Job::Read));
    }

    fn take(&mut self, givens: Grid) {
        self.import.text.clear();
        match (self.import.link_view.take(), self.import.pasted_view.take()) {
            (Some(view), _) => self.visit(givens, view),
            (None, view) => self.load(givens, view.unwrap_or(self.view_for_new_givens())),
        }
    }
}
