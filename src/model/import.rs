//! Getting puzzles in: from a paste, a file or another site's link.

use ninefold_engine::format::{self, MAX_BYTES};
use ninefold_engine::link::{Link, View};
use ninefold_worker::{Bytes, Collection, Failure, Fault, Found, MOST_SHOWN_BYTES, Request};

use super::fields::Fields;
use super::question::{Answer, Origin, Question};
use super::storage::is_backup;
use super::trail::Arrival;
use super::{Dialog, Effect, Model, Tab};
use crate::late;

pub const PAGE_SIZE: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Read(Vec<u8>),
    /// The text in the dialog's field is now this.
    Type(String),
    Submit,
    Unopened,
    /// Turns the list to the page with this entry.
    Turn(usize),
    /// Opens this entry of the list.
    Choose(usize),
    Answer(Answer),
    /// The list's text, if the browser still had it.
    Recalled(Option<Vec<u8>>),
}

/// A text that the worker is reading.
pub struct Reading {
    pub bytes: Bytes,
    source: Source,
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Person,
    /// The page's own address.
    Address,
    /// The list of an earlier visit.
    KeptList,
}

/// The puzzles of the latest text that held several.
pub struct List {
    pub count: usize,
    /// The index of the first entry on show.
    pub first: usize,
    /// Nothing after a reload, until the text has been read again.
    pub collection: Option<Collection>,
    /// For each title that has been asked about, whether its puzzles have the rules that it names.
    pub(super) answers: Fields,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    TooLarge,
    Unopened,
    ListLost,
    WorkerLost,
    Text(Fault),
    Address(Fault),
    Question(Box<Question>),
}

#[derive(Default)]
pub struct Import {
    pub text: String,
    /// Whether the text is as the reader refused it. A paste then takes its place.
    pub refused: bool,
    pub problem: Option<Problem>,
    pub list: Option<List>,
    /// The levels of the entries that were lately on show, each with the request for it.
    pub(super) levels: Vec<(Request, String)>,
}

/// Whether a file begins as a JPEG, a PNG, a GIF, a WebP, or a HEIC or AVIF does.
pub fn is_picture(file: &[u8]) -> bool {
    let marks: [(usize, &[u8]); 7] = [
        (0, b"\xff\xd8\xff"),
        (0, b"\x89PNG"),
        (0, b"GIF8"),
        (8, b"WEBP"),
        (4, b"ftyphei"),
        (4, b"ftypmif"),
        (4, b"ftypavi"),
    ];
    marks.iter().any(|&(at, mark)| file.get(at..at + mark.len()) == Some(mark))
}

impl Import {
    pub(super) fn read(saved: &Fields) -> Self {
        let first = saved.parse("first").unwrap_or(0);
        let count = saved.parse("count").filter(|&count| first < count);
        let answers = Fields::read(saved.get("answers"));
        Self {
            text: saved.get("text").into(),
            refused: saved.is_on("refused"),
            problem: None,
            levels: Vec::new(),
            list: count.map(|count| List { count, first, collection: None, answers }),
        }
    }

    /// Whether the field can be given up now that this has been read. Text that the person is still
    /// working on stays.
    fn gives_way_to(&self, read: &[u8]) -> bool {
        self.text.is_empty() || self.refused || self.text.as_bytes() == read
    }

    fn write_text(&self, saved: &mut Fields) {
        let fits = self.text.len() <= MOST_SHOWN_BYTES;
        saved.set("text", if fits { self.text.clone() } else { String::new() });
        saved.switch("refused", self.refused);
    }

    fn write_list(&self, saved: &mut Fields) {
        let (count, first) = self.list.as_ref().map_or((0, 0), |list| (list.count, list.first));
        saved.set("count", count.to_string());
        saved.set("first", first.to_string());
        saved.set("answers", self.list.as_ref().map(|it| it.answers.write()).unwrap_or_default());
    }
}

impl Model {
    pub(super) fn import(&mut self, command: Command) {
        match command {
            Command::Read(bytes) if is_backup(&bytes) || self.dialog == Some(Dialog::Backup) => {
                if late::run(|| self.restore(&bytes)).is_none() {
                    self.notify(late::STILL_LOADING.into());
                }
            }
            Command::Read(bytes) if bytes.len() > MAX_BYTES => self.refuse(Problem::TooLarge),
            Command::Read(bytes) => self.read(bytes),
            Command::Unopened => self.refuse(Problem::Unopened),
            Command::Recalled(Some(bytes)) => self.start_reading(bytes, Source::KeptList),
            Command::Recalled(None) => self.lose_list(),
            _ => _ = late::run(|| self.use_import_dialog(command)),
        }
    }

    fn use_import_dialog(&mut self, command: Command) {
        match command {
            Command::Type(text) => {
                if text.is_empty() {
                    self.import.problem = None;
                }
                self.set_text(text, false);
            }
            Command::Submit => self.import(Command::Read(self.import.text.clone().into_bytes())),
            Command::Turn(entry) => {
                let Some(mut list) = self.import.list.take() else { return };
                list.first = entry.min(list.count - 1) / PAGE_SIZE * PAGE_SIZE;
                self.set_list(Some(list));
            }
            Command::Choose(index) => self.choose(index),
            Command::Answer(answer) => self.answer(answer),
            Command::Read(_) | Command::Unopened | Command::Recalled(_) => {}
        }
    }

    fn read(&mut self, bytes: Vec<u8>) {
        let long = bytes.len() > MOST_SHOWN_BYTES;
        // The commonest paste need not wait for the worker to load.
        if !long
            && let Ok(text) = str::from_utf8(bytes.trim_ascii())
            && let Some(givens) = format::plain_line(text)
        {
            self.notice = None;
            self.clear_text_after(&bytes);
            return self.load(Link::new(givens.into(), self.view_to_open(View::default())));
        }
        let text = str::from_utf8(&bytes).unwrap_or_default();
        if late::run(|| self.open_pasted_booklet(text)) == Some(true) {
            return self.clear_text_after(&bytes);
        }
        if long {
            self.notify("Reading…".into());
        }
        self.start_reading(bytes, Source::Person);
    }

    /// Hands the reader an address whose puzzle is damaged, or in another site's form.
    pub(super) fn read_address(&mut self, query: String, arrival: Arrival) {
        let address = format!("{}{query}", self.site);
        self.open.unread_query = Some(query);
        // Reading it again would undo the mending that a reload has interrupted.
        let mending = !self.import.text.is_empty() && !self.import.refused;
        if arrival == Arrival::Fresh || !mending {
            self.start_reading(address.into_bytes(), Source::Address);
        }
    }

    fn start_reading(&mut self, bytes: Vec<u8>, source: Source) {
        self.open.reading = Some(Reading { bytes: bytes.into(), source });
    }

    pub(super) fn finish_reading(&mut self, mut found: Found, text: Option<String>) {
        let Some(Reading { bytes, source }) = self.open.reading.take() else { return };
        match source {
            Source::KeptList => self.lose_list(),
            _ if found.title.is_some() => {
                let from = match source {
                    Source::Address => Origin::Address,
                    _ if self.dialog == Some(Dialog::Open) => Origin::Field,
                    _ => Origin::Page,
                };
                self.keep_to_mend(text, &bytes);
                self.ask(found, from);
            }
            Source::Address => self.open_found(found),
            Source::Person => {
                self.notice = None;
                self.clear_text_after(&bytes);
                found.link.view = self.view_to_open(found.link.view);
                self.take_found(found);
            }
        }
    }

    /// The tab stays unless a link names one, but a search is no way to see a new puzzle.
    pub(super) fn view_to_open(&self, asked: View) -> View {
        if asked == Tab::Solve.view() && self.tab != Tab::Watch { self.tab.view() } else { asked }
    }

    fn choose(&mut self, index: usize) {
        let Some(list @ List { collection: Some(collection), .. }) = &self.import.list else {
            return;
        };
        match collection.entry(index).and_then(Result::ok).map(|found| list.settle(found)) {
            Some(found) if found.title.is_some() => self.ask(found, Origin::List),
            Some(found) => self.take_entry(found),
            None => {}
        }
    }

    pub(super) fn take_entry(&mut self, mut found: Found) {
        found.link.view = self.tab.view();
        self.take_found(found);
    }

    pub(super) fn clear_text_after(&mut self, read: &[u8]) {
        if !self.import.text.is_empty() && self.import.gives_way_to(read) {
            self.set_text(String::new(), false);
        }
    }

    pub(super) fn take_collection(&mut self, collection: Collection) {
        let Some(Reading { bytes, source }) = self.open.reading.take() else { return };
        let count = collection.count();
        if source == Source::KeptList {
            return match &mut self.import.list {
                Some(list) if list.count == count => list.collection = Some(collection),
                _ => self.lose_list(),
            };
        }
        self.notice = None;
        self.clear_text_after(&bytes);
        self.import.problem = None;
        let answers = Fields::default();
        self.set_list(Some(List { count, first: 0, collection: Some(collection), answers }));
        self.effects.push(Effect::KeepList(bytes));
        self.set_dialog(Some(Dialog::List));
    }

    pub(super) fn fail_reading(&mut self, failure: Failure) {
        let Some(Reading { bytes, source }) = self.open.reading.take() else { return };
        let (problem, text) = match (failure, source) {
            (Failure::Unreadable { .. }, Source::KeptList) => return self.lose_list(),
            (Failure::Unreadable { fault, text }, Source::Address) => {
                (Problem::Address(fault), text)
            }
            (Failure::Unreadable { fault, text }, _) => (Problem::Text(fault), text),
            // The text is there to be read again.
            _ => {
                let text = str::from_utf8(&bytes).ok().filter(|it| it.len() <= MOST_SHOWN_BYTES);
                (Problem::WorkerLost, text.map(Into::into))
            }
        };
        self.keep_to_mend(text, &bytes);
        self.refuse(problem);
    }

    /// Leaves a text that has not been opened in the dialog's field.
    fn keep_to_mend(&mut self, text: Option<String>, read: &[u8]) {
        if let Some(text) =
            text.filter(|it| !it.trim().is_empty() && self.import.gives_way_to(read))
        {
            self.set_text(text, true);
        }
    }

    /// Has the list of an earlier visit fetched, now that it is wanted.
    pub(super) fn recall_list(&mut self) {
        match &self.import.list {
            None => self.dialog = Some(Dialog::Open),
            Some(List { collection: None, .. }) => self.effects.push(Effect::RecallList),
            Some(_) => {}
        }
    }

    fn lose_list(&mut self) {
        self.set_list(None);
        if self.dialog == Some(Dialog::List) {
            self.refuse(Problem::ListLost);
        }
    }

    fn refuse(&mut self, problem: Problem) {
        self.set_dialog(Some(Dialog::Open));
        self.notice = None;
        self.import.problem = Some(problem);
    }

    fn set_text(&mut self, text: String, refused: bool) {
        self.import.text = text;
        self.import.refused = refused;
        self.storage.save_import(&|saved| self.import.write_text(saved));
    }

    pub(super) fn set_list(&mut self, list: Option<List>) {
        self.import.list = list;
        self.storage.save_import(&|saved| self.import.write_list(saved));
    }
}
