//! Tables of one puzzle a record, under a header that names the columns.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::format::{Cause, Position, loose};

/// Where a table's header says that the puzzle is.
#[derive(Debug)]
pub(in crate::format) struct Columns {
    separator: u8,
    count: usize,
    /// One column for the whole puzzle, or one for each cell.
    puzzle: Range<usize>,
}

impl Columns {
    pub(in crate::format) fn named_by(line: &str) -> Option<Self> {
        let may_name =
            line.len() > 2 * 81 || memchr::memchr2(b'z', b'Z', line.as_bytes()).is_some();
        let separator = may_name.then(|| line.bytes().find(|byte| b",;\t".contains(byte)))??;
        let names = fields(line, separator);
        let puzzle = one_for_each_cell(&names).or_else(|| {
            let is_prose = line.contains(", ") || line.contains(':') || loose::may_hold_cells(line);
            let at = names.iter().position(|name| is_puzzle(name)).filter(|_| !is_prose)?;
            Some(at..at + 1)
        })?;
        Some(Self { separator, count: names.len(), puzzle })
    }

    /// What a record holds. `None` if the header is not needed: a whole puzzle in one field is
    /// found like any line of cells.
    pub(in crate::format) fn read(&self, line: &str) -> Option<Result<Position, Cause>> {
        let record = fields(line, self.separator);
        let cells = record.get(self.puzzle.clone()).filter(|_| record.len() == self.count)?;
        match cells {
            // The solution beside it must not pass for the puzzle.
            [field] if field.is_empty() && record.iter().any(|other| loose::is_whole(other)) => {
                Some(Err(Cause::Cells(0)))
            }
            [_] => None,
            _ => Some(loose::of_values(cells)),
        }
    }
}

/// The fields of one line, without their quotes and padding.
pub(in crate::format) fn fields(line: &str, separator: u8) -> Vec<String> {
    if !line.contains('"') {
        return line.split(char::from(separator)).map(|field| field.trim().to_owned()).collect();
    }
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let (mut input, mut fields) = (line.as_bytes(), Vec::new());
    // A field is never longer than its line.
    let (mut field, mut length) = (vec![0; line.len() + 1], 0);
    loop {
        let (result, read, written) = reader.read_field(input, &mut field[length..]);
        input = &input[read..];
        length += written;
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => {
                fields.push(String::from_utf8_lossy(&field[..length]).trim().to_owned());
                length = 0;
            }
            ReadFieldResult::OutputFull | ReadFieldResult::End => return fields,
        }
    }
}

fn is_puzzle(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    (name.contains("puzzle") || name.contains("quiz")) && !name.ends_with("id")
}

/// The first 81 neighbouring names that differ only in their numbers, such as `c0` to `c80`.
fn one_for_each_cell(names: &[String]) -> Option<Range<usize>> {
    let stem = |name: &String| name.replace(|c: char| c.is_ascii_digit(), "");
    let is_series = |series: &[String]| {
        let first = stem(&series[0]);
        let is_new = |at: usize| !series[..at].contains(&series[at]) && !series[at].is_empty();
        (0..81).all(|at| is_new(at) && stem(&series[at]) == first)
    };
    names.windows(81).take(16).position(is_series).map(|start| start..start + 81)
}
