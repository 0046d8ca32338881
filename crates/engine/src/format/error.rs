//! Why a text cannot be read, in a person's words.

use std::fmt;

use super::exact::link::MAX_LINK;
use super::loose::MAX_ROW;
use super::title::Question;
use super::{MAX_BYTES, MAX_ERRORS, MAX_LINE, MAX_NESTING};
use crate::english;
use crate::grid::{Cell, Clash};

/// What is wrong, and where. Prints as `Line 4: row 4 has 8 cells, 9 needed`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct ReadError {
    /// The line of the text, counted from 1. `None` if the fault is in the text as a whole.
    pub line: Option<usize>,
    /// What is wrong. Printed alone, it suits a text of one line, such as a link.
    pub cause: Cause,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            return write!(f, "Line {line}: {}", self.cause);
        }
        let mut sentence = self.cause.to_string();
        if let Some(first) = sentence.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        f.write_str(&sentence)
    }
}

impl std::error::Error for ReadError {}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

/// The kinds of unreadable input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Cause {
    /// There is nothing but white space.
    #[error("the input is empty")]
    Empty,
    /// Nothing looks like a puzzle.
    #[error("no puzzle found; expected 81 cells in a line, nine rows of nine, or a link")]
    NoPuzzle,
    /// The file is of this kind.
    #[error("this is {0}, not text; type or paste the puzzle's digits")]
    NotText(String),
    /// The puzzle has this many cells.
    #[error("{} {}, 81 needed", .0, if *.0 == 1 { "cell" } else { "cells" })]
    Cells(usize),
    /// The line has one dot too many, at its end.
    #[error("82 cells, 81 needed; remove the last dot if it ends a sentence")]
    FullStop,
    /// A line with dots for blanks has this many cells, and ends in a digit.
    #[error("{0} cells, 81 needed; dots at the end may have been cut off")]
    CutDots(usize),
    /// Several lines make 81 cells with this clash, so they may not belong together.
    #[error("joined, these lines have a clash ({0}); if they are one puzzle, put it on one line")]
    Joined(Clash),
    /// There are this many digits and nothing between them, as when a board is copied from a PDF.
    #[error(
        "{0} digits and no blanks, so their places are unknown; write . or 0 for each empty cell"
    )]
    NoBlanks(usize),
    /// The grid has this many rows.
    #[error("{} {}, 9 needed", .0, if *.0 == 1 { "row" } else { "rows" })]
    Rows(usize),
    /// A row is short or long.
    #[error("row {row} has {cells} {}, 9 needed", if *.cells == 1 { "cell" } else { "cells" })]
    RowLength {
        /// Which, counted from 1.
        row: usize,
        /// How many cells it has.
        cells: usize,
    },
    /// The grid is a square with this side, which Ninefold does not have.
    #[error("this is {a} {0}x{0} grid, and only 4x4 to 16x16 are supported", a = article(&.0.to_string()))]
    Size(usize),
    /// A cell holds neither a digit nor a blank.
    #[error("{} at {cell:#} is not a digit or a blank", Named(*found))]
    Symbol {
        /// Where.
        cell: Cell,
        /// What stands there.
        found: char,
    },
    /// A cell holds a number that is not a digit.
    #[error("the number at {0:#} is not one of 1 to 9")]
    Number(Cell),
    /// Empty columns on both sides leave open where the grid begins.
    #[error("{0} columns with empty ones at the edges; keep only the grid's 9")]
    Margins(usize),
    /// Lists of three could be parts of rows or of boxes.
    #[error("lists of three cells could be rows or boxes; give nine lists of nine")]
    Triples,
    /// The puzzle has this rule besides the classic ones, in a form that is read for those alone.
    #[error(
        "variant rules are not supported in this form ({0}); those that the page lists under \
         New > Other kinds can be entered there, or written as JSON"
    )]
    Variant(String),
    /// The link names a record on another site's server.
    #[error("the link holds only an ID, not the puzzle; open it and copy the puzzle from there")]
    OnlyId,
    /// A seed of Simon Tatham's Solo.
    #[error("this is a random seed, not the puzzle; copy the game ID, which has a colon")]
    Seed,
    /// SudokuPad's older code for a classic puzzle, which does not come to 81 cells.
    #[error("this link in SudokuPad's older code is damaged or cut short")]
    SudokuPad,
    /// The packed puzzle does not unpack.
    #[error("the link or code is damaged or cut short")]
    Damaged,
    /// The packed puzzle is larger than [`MAX_UNPACKED`](super::MAX_UNPACKED) allows.
    #[error("the link or code unpacks to far more than a puzzle needs")]
    Unpacked,
    /// More than [`MAX_BYTES`].
    #[error("the text is too large: the limit is {} MB", MAX_BYTES >> 20)]
    TooLarge,
    /// More than [`MAX_LINE`].
    #[error("the line is too long: the limit is {} MB", MAX_LINE >> 20)]
    LongLine,
    /// More than [`MAX_NESTING`].
    #[error("brackets are nested too deep: the limit is {MAX_NESTING}")]
    Nesting,
    /// More than [`MAX_ERRORS`].
    #[error("more than {MAX_ERRORS} entries cannot be read; this is not a list of puzzles")]
    TooManyErrors,
    /// The puzzle has a rule of this name, which Ninefold lacks.
    #[error("the puzzle has a rule that Ninefold cannot solve ({0})")]
    Rule(String),
    /// A puzzle in JSON has this fault.
    #[error("{0}")]
    Json(String),
    /// A sound puzzle of this kind was given to the reader of classic ones. See [`any`](super::any).
    #[error("this is {a} {0} puzzle, not a classic one", a = article(.0))]
    NotClassic(String),
    /// A grid of another size, or a map of regions, has this fault.
    #[error("{0}")]
    Square(String),
    /// A number such as `5.3E+80` stands where a puzzle did.
    #[error(
        "a spreadsheet made a number of the puzzle and lost its digits; format the column as text"
    )]
    Rounded,
    /// A title may name a rule that the puzzle lacks. Only the readers in [`any`](super::any) ask.
    #[error("the title says \"{}\", but the text does not hold that rule; remove the title, or add the rule", .0.name)]
    Question(Box<Question>),
    /// A link or a code is longer than any puzzle needs.
    #[error("the link is too long: the limit is {} KB", MAX_LINK >> 10)]
    LongLink,
    /// A line with many cells is longer than any row, and holds no puzzle as one word or list.
    #[error("the row is too long: the limit is {} KB", MAX_ROW >> 10)]
    LongRow,
    /// Another program's link, code or file has this fault.
    #[error("{0}")]
    Code(String),
}

/// The article for words that begin with a size.
fn article(words: &str) -> &'static str {
    english::article(words.split('x').next().unwrap_or(words))
}

impl Cause {
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }

    pub(super) fn variant(name: &str) -> Self {
        Self::Variant(short(name))
    }

    pub(super) fn rule(name: &str) -> Self {
        Self::Rule(short(name))
    }
}

/// A name that came from the input, and so is kept short and plain.
fn short(name: &str) -> String {
    name.chars().filter(|&c| c.is_alphanumeric() || " +-_".contains(c)).take(40).collect()
}

/// A character, named so that an O is not taken for a zero and no control code is printed.
pub(super) struct Named(pub(super) char);

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            letter if letter.is_ascii_alphabetic() => write!(f, "the letter {letter}"),
            code if code.is_control() => write!(f, "the control code {}", u32::from(code)),
            symbol => write!(f, "\"{symbol}\""),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_has_the_article_that_it_is_spoken_with() {
        let start = |cause: Cause| cause.to_string().split('x').next().unwrap().to_owned();
        assert_eq!(start(Cause::Size(18)), "this is an 18");
        assert_eq!(start(Cause::Size(25)), "this is a 25");
        assert_eq!(start(Cause::NotClassic("11x11 jigsaw".into())), "this is an 11");
    }
}
