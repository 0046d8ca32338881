//! Form 2: named fields. A field that this build does not know is kept as it is, so a later build
//! can add one without a new form.

use ninefold_engine::puzzle::{Progress, Puzzle};

use super::records::{Records, Round};
use super::steps;
use crate::model::fields::Fields;
use crate::model::history::History;
use crate::model::work::{Effort, Snapshot, Times, Work};

const FORM: u32 = 2;

pub const PUZZLE: &str = "ninefold.2.puzzle.";
pub const SETTINGS: &str = "ninefold.2.settings";
pub const IMPORT: &str = "ninefold.2.import";
pub const RESULTS: &str = "ninefold.2.results";
const BOOKMARK: &str = "ninefold.2.bookmark.";
pub const ASIDE: &str = "ninefold.aside.";

const EFFORTS: [(Effort, &str); 3] =
    [(Effort::Seen, "seen"), (Effort::Entered, "entered"), (Effort::Played, "played")];

pub fn puzzle_key(puzzle: &Puzzle) -> String {
    [PUZZLE, &puzzle.code()].concat()
}

/// What changes with no move has a record of its own. A tab that only counts the seconds then never
/// writes over another's digits.
pub fn bookmark_key(puzzle: &Puzzle) -> String {
    [BOOKMARK, &puzzle.code()].concat()
}

pub enum Found {
    Nothing,
    Fields(Fields),
    /// A later build's record, which is never written over.
    Later,
    Damaged,
}

pub fn find(records: &Records, key: &str) -> Found {
    let Some(fields) = records.get(key).map(Fields::read) else { return Found::Nothing };
    match fields.parse::<u32>("form") {
        Some(FORM) => Found::Fields(fields),
        Some(form) if form > FORM => Found::Later,
        _ => Found::Damaged,
    }
}

pub fn fields(records: &Records, key: &str) -> Option<Fields> {
    match find(records, key) {
        Found::Fields(fields) => Some(fields),
        _ => None,
    }
}

/// Changes some fields of a record. A new record that would hold nothing is not made.
pub fn update(records: &mut Records, round: Round, key: &str, change: &dyn Fn(&mut Fields)) {
    let mut blank = Fields::default();
    blank.set("form", FORM.to_string());
    let mut fields = match find(records, key) {
        Found::Fields(fields) => fields,
        Found::Nothing => blank.clone(),
        Found::Later => return,
        Found::Damaged => {
            set_aside(records, key);
            blank.clone()
        }
    };
    change(&mut fields);
    if fields != blank || records.get(key).is_some() {
        records.change(round, key, Some(fields.write()));
    }
}

/// Moves a record to a key that nothing writes over, so that it can still be mended by hand.
pub fn set_aside(records: &mut Records, key: &str) {
    let mut places = (1u32..).map(|number| format!("{ASIDE}{number}.{key}"));
    if let Some(place) = places.find(|place| records.get(place).is_none()) {
        records.change(Round::SetAside, &place, records.get(key).map(Into::into));
        records.change(Round::Tidy, key, None);
    }
}

/// The work without its undo history, which is slow to read and seldom needed.
pub fn read_work(fields: &Fields, puzzle: Puzzle) -> Option<Work> {
    let progress = Progress::parse(fields.get("progress"), &puzzle)?;
    let attempt = fields.parse::<u16>("attempt").unwrap_or(0).into();
    let effort = EFFORTS.iter().find(|(_, name)| *name == fields.get("effort"));
    Some(Work {
        history: History::new(Snapshot { puzzle, progress, attempt }),
        // When in doubt, it is the kind that is never dropped.
        effort: effort.map_or(Effort::Played, |&(effort, _)| effort),
        times: Times::default(),
        before: Puzzle::from_code(fields.get("before")),
        after: Puzzle::from_code(fields.get("after")),
    })
}

pub fn read_history(fields: &Fields, present: &Snapshot) -> History<Snapshot> {
    let [past, undone] = ["undo", "redo"].map(|name| steps::read(present, fields.get(name)));
    History::between(past, present.clone(), undone)
}

pub fn write_work(fields: &mut Fields, work: &Work) {
    let present = work.present();
    let code = |other: &Option<Puzzle>| other.as_ref().map(Puzzle::code).unwrap_or_default();
    fields.set("effort", EFFORTS[work.effort as usize].1.into());
    fields.set("progress", present.progress.text(present.puzzle.size()));
    fields.set("attempt", present.attempt.to_string());
    fields.set("before", code(&work.before));
    fields.set("after", code(&work.after));
    fields.set("undo", steps::write(present, work.history.past()));
    fields.set("redo", steps::write(present, work.history.undone()));
}

pub fn read_times(fields: &Fields) -> Times {
    let seconds = fields.get("seconds").split('.').map_while(|each| each.parse::<u64>().ok());
    Times(seconds.map(|seconds| seconds.saturating_mul(1000)).collect())
}

pub fn write_times(fields: &mut Fields, times: &Times) {
    let seconds: Vec<_> = times.0.iter().map(|ms| (ms / 1000).to_string()).collect();
    fields.set("seconds", seconds.join("."));
}
