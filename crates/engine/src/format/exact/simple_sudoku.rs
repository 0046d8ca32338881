//! The moves under the grid of a Simple Sudoku `.ss` file, as HoDoKu writes them too.
//!
//! Cells are counted from 0: `I067` places a 7 in cell 6, and `E03003` strikes the 3 from cell 3.

use crate::format::find::Find;
use crate::puzzle::{Digit, Progress, Size};

/// The moves so far, and the line of the first.
#[derive(Debug, Default)]
pub(in crate::format) struct Moves(Option<(Box<Progress>, usize)>);

impl Moves {
    pub(in crate::format) fn is_idle(&self) -> bool {
        self.0.is_none()
    }

    /// Whether the line is a move.
    pub(in crate::format) fn read(&mut self, number: usize, line: &str) -> bool {
        let (places, tens, ones, digit) = match *line.trim().as_bytes() {
            [b'I', tens, ones, digit] => (true, tens, ones, digit),
            [b'E', tens, ones, b'0', b'0', digit] => (false, tens, ones, digit),
            _ => return false,
        };
        let [tens, ones, digit] = [tens, ones, digit].map(|byte| byte.wrapping_sub(b'0'));
        let cell = Size::NINE.cell(usize::from(tens) * 10 + usize::from(ones));
        let Some(cell) = cell.filter(|_| ones < 10 && digit < 10) else { return false };
        let (progress, _) = self.0.get_or_insert_with(|| (Box::default(), number));
        match Digit::new(digit) {
            digit if places => progress[cell].digit = digit,
            Some(digit) => progress[cell].struck.insert(digit),
            None => {}
        }
        true
    }

    pub(in crate::format) fn end(&mut self) -> Option<Find> {
        self.0.take().map(|(progress, line)| Find::Work(progress, line))
    }
}
