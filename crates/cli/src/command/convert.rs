//! `ninefold convert`.

use std::iter::zip;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use ninefold_engine::format::Format;
use ninefold_engine::format::any::{kind, write_position};
use ninefold_engine::link::{Link, View};
use ninefold_engine::puzzle::{Notes, Progress, Puzzle};
use ninefold_report::{notation, position};
use serde_json::Value;

use crate::args::FormatName;
use crate::board;
use crate::item::{Entry, Item};
use crate::printout::{Printout, Style};

pub struct Converter {
    to: Option<FormatName>,
    /// Lost progress gets one warning, however long the list.
    has_warned: AtomicBool,
}

/// Whether the output has a place for a player's progress.
pub fn carries_progress(to: Option<FormatName>, style: Style) -> bool {
    use FormatName::*;
    match to {
        None => style == Style::Json,
        Some(Link | Marks | Hodoku | Sudokuwiki | Fpuzzles) => true,
        Some(Line | Grid | Sdk | Csv | Json | Svg) => false,
    }
}

impl Converter {
    pub fn new(to: Option<FormatName>) -> Self {
        Self { to, has_warned: AtomicBool::new(false) }
    }

    #[inline]
    pub fn report(&self, item: &Item, out: &mut Printout) {
        match (item, self.to, out.style) {
            (Item::Classic(givens), None, Style::Pipe)
            | (Item::Classic(givens), Some(FormatName::Line), _) => {
                out.grid(givens);
                out.text("\n");
            }
            (_, None, Style::Json) => {
                if let Some(entry) = out.readable_without_warning(item) {
                    out.line(record(&entry));
                }
            }
            _ => {
                if let Some(entry) = out.readable(item)
                    && write_as(&entry, self.to, out).is_ok()
                {
                    self.warn_of_loss(&entry, out);
                }
            }
        }
    }

    fn warn_of_loss(&self, entry: &Entry, out: &mut Printout) {
        let Some(progress) = &entry.progress else { return };
        if let Some(lost) = lost_part(&entry.puzzle, progress, self.to, out.style)
            && !self.has_warned.swap(true, Relaxed)
        {
            out.note(format_args!(
                "this form has no place for a player's {lost}, so they are left out; \
                 --to link keeps them"
            ));
        }
    }
}

/// What the output leaves out of some progress.
fn lost_part(
    puzzle: &Puzzle,
    progress: &Progress,
    to: Option<FormatName>,
    style: Style,
) -> Option<&'static str> {
    if !carries_progress(to, style) {
        return Some("digits and notes");
    }
    // Notes that repeat a cell's candidates, less the struck ones, add nothing.
    let cells = zip(progress.notes(puzzle, Notes::ByHand), progress.candidates(puzzle));
    let mut own_notes = cells
        .filter(|(notes, candidates)| !notes.is_empty() && notes != candidates)
        .map(|(notes, _)| notes);
    let has_struck = puzzle.cells().iter().any(|cell| !progress[cell].struck.is_empty());
    match to? {
        FormatName::Hodoku => own_notes.next().map(|_| "notes"),
        FormatName::Fpuzzles if !has_struck => None,
        // Among lists of candidates, a lone note would look like a certainty.
        FormatName::Marks | FormatName::Sudokuwiki | FormatName::Fpuzzles => {
            own_notes.any(|notes| notes.len() == 1).then_some("notes of a single digit")
        }
        _ => None,
    }
}

/// The entry was not written, and the printout says why.
struct Refused;

fn write_as(entry: &Entry, to: Option<FormatName>, out: &mut Printout) -> Result<(), Refused> {
    let puzzle = &entry.puzzle;
    let format = match to {
        None => {
            if out.style == Style::Terminal {
                out.separate();
                out.text(&board::plain(puzzle));
            }
            out.line(notation::line(puzzle));
            return Ok(());
        }
        Some(FormatName::Link) => {
            out.line(query(entry));
            return Ok(());
        }
        Some(FormatName::Svg) if out.index() > 0 => {
            out.give_up("a picture holds one puzzle, and the input has more");
            return Err(Refused);
        }
        Some(FormatName::Line) => Format::Line,
        Some(FormatName::Json) => Format::Json,
        Some(FormatName::Svg) => Format::Svg,
        Some(FormatName::Grid) => Format::Grid,
        Some(FormatName::Sdk) => Format::Sdk,
        Some(FormatName::Csv) => Format::Csv,
        Some(FormatName::Marks) => Format::Marks,
        Some(FormatName::Hodoku) => Format::Hodoku,
        Some(FormatName::Sudokuwiki) => Format::SudokuWiki,
        Some(FormatName::Fpuzzles) => Format::FPuzzles,
    };
    if matches!(format, Format::Grid | Format::Sdk | Format::Csv | Format::Marks) {
        out.separate();
    }
    let Some(text) = write_position(&entry.position(), format) else {
        out.refuse(
            &entry.place,
            format_args!(
                "this form cannot hold the rules of this {} puzzle; use --to json, link or svg",
                kind(puzzle)
            ),
        );
        return Err(Refused);
    };
    out.text(&text);
    Ok(())
}

fn record(Entry { puzzle, progress, doubtful, .. }: &Entry) -> Value {
    let mut record = position::record(puzzle, progress.as_deref());
    if !doubtful.is_empty() {
        record["doubtful"] = notation::names(doubtful.iter()).into();
    }
    record
}

fn query(Entry { puzzle, progress, .. }: &Entry) -> String {
    match progress.as_deref().cloned() {
        Some(progress) => {
            let progress = Some(Ok(progress));
            Link { puzzle: puzzle.clone(), progress, view: View::Play }.to_string()
        }
        // Its link has no query, and an address without one resumes the reader's last game.
        None if *puzzle == Puzzle::default() => format!("?p={}", puzzle.code()),
        None => Link::new(puzzle.clone(), View::default()).to_string(),
    }
}
