//! All that is stored, as one file.
//!
//! The file is a heading, a line for each record, and a last line that checks the rest.

use std::fmt::Write;

use super::{PREFIX, Record, Storage, form2};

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

pub(super) fn read(file: &[u8]) -> Result<Vec<Record>, Damage> {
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
        // What was pasted is no work of the person's, and may be private.
        let is_work = |it: &&Record| it.key != form2::IMPORT && !it.key.starts_with(form2::ASIDE);
        for Record { key, value } in self.records.all().iter().filter(fits).filter(is_work) {
            let _ = write!(text, "\n{key} {value}");
        }
        let last = last_line(&text.lines().collect::<Vec<_>>());
        format!("{text}\n{last}\n")
    }
}
