//! All that is stored, as one file, and the joining of such a file with what is here.
//!
//! The file is a heading, a line for each record, and a last line that checks the rest.

use std::fmt::Write;

use super::{PREFIX, Record, Storage, form2};
use crate::model::work::{Effort, Work};

const HEADING: &str = "Ninefold backup ";
const FORM: &str = "1";

/// Why a file restores nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Damage {
    NoBackup,
    /// A later build wrote it.
    Later,
    CutShort,
    Altered,
}

/// What became of a backup's puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Restored {
    /// They were not here, or had got less far.
    pub taken: u64,
    /// They had got as far here, or further.
    pub kept: u64,
    /// They went another way here. This one stays on the board, with the backup's one undo away.
    pub forked: u64,
    /// Their records cannot be read by this build, or those here cannot be written by it.
    pub passed_over: u64,
}

pub fn is_backup(file: &[u8]) -> bool {
    without_mark(file).starts_with(HEADING.as_bytes())
}

/// An editor or a mail program may add a byte order mark.
fn without_mark(file: &[u8]) -> &[u8] {
    file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file)
}

/// FNV-1a, which guards against accidents only. Line ends are left out, as mail may change them.
fn last_line(lines: &[&str]) -> String {
    let bytes = lines.iter().flat_map(|line| line.bytes().chain([b'\n']));
    let hash = bytes
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("end {hash}")
}

fn read(file: &[u8]) -> Result<Vec<Record>, Damage> {
    if !is_backup(file) {
        return Err(Damage::NoBackup);
    }
    let text = str::from_utf8(without_mark(file).trim_ascii_end()).map_err(|_| Damage::Altered)?;
    let lines: Vec<_> = text.lines().collect();
    match lines[..] {
        [heading, ..] if heading.get(HEADING.len()..).is_some_and(|form| form != FORM) => {
            Err(Damage::Later)
        }
        [_, .., last] if last.starts_with("end ") => {
            let lines = &lines[..lines.len() - 1];
            let record = |line: &&str| {
                let (key, value) = line.split_once(' ')?;
                key.starts_with(PREFIX).then(|| Record { key: key.into(), value: value.into() })
            };
            let records: Option<_> = lines[1..].iter().map(record).collect();
            records.filter(|_| last == last_line(lines)).ok_or(Damage::Altered)
        }
        _ => Err(Damage::CutShort),
    }
}

impl Storage {
    pub fn backup(&self) -> String {
        let mut text = [HEADING, FORM].concat();
        // No build writes any other, so it would be a damaged record, and would break the lines.
        let fits =
            |it: &&Record| !it.key.contains([' ', '\n', '\r']) && !it.value.contains(['\n', '\r']);
        for Record { key, value } in self.records.all().iter().filter(fits) {
            let _ = write!(text, "\n{key} {value}");
        }
        let last = last_line(&text.lines().collect::<Vec<_>>());
        format!("{text}\n{last}\n")
    }

    /// Adds a backup's work to what is here. Nothing changes unless the whole file is sound.
    pub fn restore(&mut self, file: &[u8]) -> Result<Restored, Damage> {
        let mut other = Self::default();
        other.load(Some(read(file)?));
        let mut restored = Restored::default();
        for saved in other.puzzles().rev().filter(|saved| saved.effort != Effort::Seen) {
            match other.work(&saved.puzzle).filter(|_| self.is_ours(&saved.puzzle)) {
                Some(theirs) => {
                    self.join_work(theirs, &mut restored);
                    self.join_counts(&other, &saved.puzzle);
                }
                None => restored.passed_over += 1,
            }
        }
        let is_unread = |record: &&Record| {
            let code = record.key.strip_prefix(form2::PUZZLE);
            code.is_some_and(|code| other.is_unreadable(code))
        };
        restored.passed_over += other.records.all().iter().filter(is_unread).count() as u64;
        self.join_results(&other);
        // What was chosen on this device suits it better.
        if self.settings() == Default::default() && other.settings() != Default::default() {
            self.save_settings(other.settings());
        }
        Ok(restored)
    }

    fn is_unreadable(&self, code: &str) -> bool {
        let puzzle = ninefold_engine::puzzle::Puzzle::from_code(code);
        puzzle.is_none_or(|puzzle| !self.is_ours(&puzzle) || self.is_damaged(&puzzle))
    }

    /// Two devices' clocks need not agree, so which work is newer is told from the work itself.
    fn join_work(&mut self, theirs: Work, restored: &mut Restored) {
        let ours = self.work(theirs.puzzle());
        let mut times = theirs.times.clone();
        ours.iter().for_each(|ours| times.catch_up(&ours.times));
        let work = match ours.filter(|ours| ours.effort != Effort::Seen) {
            Some(ours) if ours.has_passed(theirs.present()) => {
                restored.kept += 1;
                return self.save_bookmark(&Work { times, ..ours }, None);
            }
            Some(mut ours) if !theirs.has_passed(ours.present()) => {
                let (present, undone) = (ours.present().clone(), ours.history.undone().to_vec());
                ours.history.push(theirs.present().clone());
                if present.attempt <= theirs.present().attempt
                    && theirs.present().includes(&present.progress)
                {
                    restored.taken += 1;
                } else {
                    ours.history.push(present);
                    ours.history.set_undone(undone);
                    restored.forked += 1;
                }
                Work { effort: ours.effort.max(theirs.effort), times, ..ours }
            }
            _ => {
                restored.taken += 1;
                Work { times, ..theirs }
            }
        };
        self.save(&work);
        self.save_bookmark(&work, None);
    }
}
