//! The model's vocabulary: what can happen to it, and what it asks of the browser.

use ninefold_engine::puzzle::{Cell, Puzzle};
use ninefold_worker::{Answer, Bytes, Failure, Job, News, Request};

use super::date::Date;
use super::keys::Key;
use super::settings::{Settings, Theme};
use super::storage::{Change, Record};
use super::trail::{Entry, Move};
use super::{
    Dialog, Tab, editor, explain, export, games, generate, import, play, review, solve, teaching,
    watch,
};

#[derive(Clone, Debug)]
pub enum Action {
    /// A key of the keyboard.
    Key(Key),
    /// A key of the on-screen pad, or an undo or redo button.
    Pad(Key),
    /// The left (-1) or right (1) arrow key, pressed away from the board.
    Sideways(i8),
    /// A cell has taken the focus.
    Select(Cell),
    /// A cell was tapped or clicked.
    TapCell(Cell),
    Tab(Tab),
    /// The tab this far to the right.
    NextTab(i8),
    Dialog(Option<Dialog>),
    /// Shows or hides a tab's details, on a screen with no room for both them and its controls.
    Unfold,
    /// Puts another puzzle on the board, and opens a tab.
    Load(Box<Puzzle>, Tab),
    /// Changes the puzzle on the board to this one, and keeps the progress.
    Repair(Box<Puzzle>),
    Notice(String),
    Dismiss,
    /// Starts again the jobs that have failed.
    Retry,
    Settings(Settings),

    Solve(solve::Command),
    Editor(editor::Command),
    Watch(watch::Command),
    Explain(explain::Command),
    Play(play::Command),
    Games(games::Command),
    Teach(teaching::Command),
    Review(review::Command),
    Import(import::Command),
    Export(export::Command),
    Generate(generate::Command),
    Pattern(super::pattern::Command),
    Print(super::print::Command),
    TypeForPrint(super::print::Field, String),

    /// Milliseconds on a clock that never goes back.
    Tick(u64),
    Visible(bool),
    /// It has become another day, where the person is.
    Today(Date),
    /// Back or Forward has led to this entry.
    Navigated(Entry),
    /// A fresh reading of storage; nothing if it is blocked.
    Stored(Option<Vec<Record>>),
    /// The changes that storage has taken, and whether it refused any.
    Saved {
        taken: Vec<Change>,
        refused: bool,
    },
}

/// Whatever happens to the model. A worker's replies stand apart from actions, which every button
/// copies: they are large, and the code to copy them would be too.
#[derive(Debug)]
pub enum Event {
    Action(Action),
    News(News),
    Finished(Job, Result<Answer, Failure>),
    /// The code that the first load leaves out has arrived.
    LateCode,
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    History(Move),
    /// Ticks every so many milliseconds from now on, or no more.
    Tick(Option<u32>),
    KeepAwake(bool),
    ExpireNotice,
    /// Starts a job in place of any earlier one of its kind.
    Start(Request),
    Cancel(Job),
    Store(Vec<Change>),
    /// Asks the browser not to clear the storage by itself.
    KeepStorage,
    /// Keeps the text of a list, which may be too long for the other records, for a later visit.
    KeepList(Bytes),
    RecallList,
    Theme(Theme),
    /// Names the browser's tab, and so a bookmark or a shared link.
    Title(String),
    TimeSolver(Puzzle),
    /// Opens the share sheet if the link is `settled`. Where there is no sheet, copies the link.
    Share {
        link: String,
        settled: bool,
    },
    Copy {
        text: String,
        what: &'static str,
    },
    Save {
        name: String,
        text: String,
    },
    FocusCursor,
    FocusTab,
    FocusPanel,
    ScrollToCurrent,
    Print,
}
