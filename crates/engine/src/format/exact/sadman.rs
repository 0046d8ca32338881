//! The sections of SadMan's `.sdk` that hold a player's work. The givens are a plain grid.

use crate::format::find::Find;
use crate::format::{Cause, loose};
use crate::puzzle::{Digit, DigitSet, Progress, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format) enum Section {
    /// The board, with the givens.
    State,
    /// Nine fields a row, each a cell's notes.
    PencilMarks,
    /// Nine rows that Ninefold has no use for.
    Colours,
    /// The givens, or some other heading in brackets.
    Other,
}

impl Section {
    pub(in crate::format) fn begun_by(line: &str) -> Option<Self> {
        let name = line.trim().strip_prefix('[')?.strip_suffix(']')?;
        let is_name = name.len() > 4 && name.chars().all(char::is_alphabetic);
        is_name.then(|| match name.to_ascii_lowercase().as_str() {
            "state" => Self::State,
            "pencilmarks" => Self::PencilMarks,
            name if name.ends_with("colours") || name.ends_with("colors") => Self::Colours,
            _ => Self::Other,
        })
    }
}

/// The section that is open, its first line, and its rows so far.
#[derive(Debug, Default)]
pub(in crate::format) struct Sections(Option<(Section, usize, Vec<String>)>);

impl Sections {
    pub(in crate::format) fn is_idle(&self) -> bool {
        self.0.is_none()
    }

    pub(in crate::format) fn begin(&mut self, section: Section, line: usize) {
        self.0 = (section != Section::Other).then_some((section, line, Vec::new()));
    }

    /// Whether the line is one of the open section's.
    pub(in crate::format) fn read(&mut self, line: &str) -> bool {
        let Some((section, _, rows)) = &mut self.0 else { return false };
        let is_row = line.contains(|c: char| c.is_ascii_alphanumeric() || ".,".contains(c));
        if !is_row || loose::is_comment(line) {
            return true;
        }
        let is_whole = *section == Section::State && rows.iter().any(|row| row.len() >= 81);
        let is_taken = rows.len() < 9 && !is_whole && (rows.is_empty() || !loose::is_whole(line));
        rows.extend(is_taken.then(|| line.trim().to_owned()));
        is_taken
    }

    /// The work in the section that was open.
    pub(in crate::format) fn end(&mut self) -> Option<Find> {
        let (section, line, rows) = self.0.take().filter(|(_, _, rows)| !rows.is_empty())?;
        let work = match section {
            Section::State => state(&rows),
            Section::PencilMarks => pencil_marks(&rows),
            Section::Colours | Section::Other => return None,
        };
        Some(match work {
            Ok(progress) => Find::Work(Box::new(progress), line),
            Err(cause) => Find::Fault(cause.at(line)),
        })
    }
}

fn state(rows: &[String]) -> Result<Progress, Cause> {
    let board = loose::word(&rows.concat().replace([' ', '|'], ""))?;
    Ok((*board.puzzle.givens()).into())
}

fn pencil_marks(rows: &[String]) -> Result<Progress, Cause> {
    if rows.len() != 9 {
        return Err(Cause::Rows(rows.len()));
    }
    let mut progress = Progress::default();
    for (row, text) in rows.iter().enumerate() {
        let fields: Vec<&str> = match text.contains(',') {
            true => text.split(',').collect(),
            false => text.split_whitespace().collect(),
        };
        let has_spare_comma = fields.len() == 10 && fields[9].is_empty();
        if fields.len() != 9 && !has_spare_comma {
            return Err(Cause::RowLength { row: row + 1, cells: fields.len() });
        }
        for (cell, field) in Size::NINE.cells().iter().skip(9 * row).take(9).zip(fields) {
            let digits: DigitSet = field.chars().filter_map(Digit::from_char).collect();
            progress[cell].notes = digits & Size::NINE.digits();
        }
    }
    Ok(progress)
}
