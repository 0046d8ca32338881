//! The model's vocabulary: what can happen to it, and what it asks of the browser.

use ninefold_engine::grid::{Cell, Grid};
use ninefold_engine::rating::Level;
use ninefold_worker::{Request, Response};

use super::keys::Key;
use super::storage::Record;
use super::{Dialog, Tab, explain, export, generate, import, play, solve, watch};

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
    Pick(Cell),
    Tab(Tab),
    /// The tab this far to the right.
    NextTab(i8),
    Dialog(Option<Dialog>),
    /// Shows or hides a tab's details, on a screen with no room for both them and its controls.
    Unfold,
    /// Puts another puzzle on the board, and opens a tab.
    Load(Grid, Tab),
    /// Changes the puzzle on the board.
    Edit(Grid),
    Notice(String),
    Dismiss,
    Retry,

    Solve(solve::Command),
    Watch(watch::Command),
    Explain(explain::Command),
    Play(play::Command),
    Import(import::Command),
    Export(export::Command),
    Generate(generate::Command),

    /// Milliseconds on a clock that never goes back.
    Tick(u64),
    Visible(bool),
    /// Back or Forward has led to this query.
    Navigated(String),
    /// A fresh reading of storage; nothing if it is blocked.
    Stored(Option<Vec<Record>>),
    /// Whether a record went into storage.
    Saved {
        record: Record,
        stored: bool,
    },
    Response(Box<Response>),
    WorkerDied {
        job: Job,
        retrying: bool,
    },
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    Address {
        query: String,
        new_entry: bool,
    },
    /// Ticks every so many milliseconds from now on, or no more.
    Tick(Option<u32>),
    KeepAwake(bool),
    ExpireNotice,
    /// Starts a job in place of any earlier one of its kind.
    Start(Job, Request),
    /// Starts [`Job::Generate`] on the puzzle of whatever day it is now.
    StartDaily(Level),
    Cancel(Job),
    Store(Record),
    TimeSolver(Grid),
    Share(String),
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
    ScrollToCurrent,
    Print,
}

/// The kinds of job. At most one of each runs at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Job {
    /// Whichever of solving, rating and diagnosing the givens need.
    Examine,
    Pin,
    Count,
    Survey,
    Explain,
    Hint,
    Read,
    Write,
    QrCode,
    Generate,
}
