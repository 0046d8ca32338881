//! Writes a puzzle as text or as a picture.

mod f_puzzles;
mod hodoku;
mod marks;
mod sudoku_wiki;
pub(super) mod svg;

use super::Position;
use super::exact::json;
use crate::grid::Grid;
use crate::puzzle::Puzzle;

/// The forms in which a puzzle can be written. The reader reads each of them back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Format {
    /// 81 characters, with `.` for a blank.
    Line,
    /// Nine rows in a frame of plain characters, as forums have them.
    Grid,
    /// SadMan's file: nine lines of nine characters.
    Sdk,
    /// Nine lines of nine fields, empty for a blank.
    Csv,
    /// Nine lists of nine numbers, with 0 for a blank, in one line.
    Json,
    /// A picture that needs no other file.
    Svg,
    /// Every cell's digit or candidates in a frame, as forums ask for a position.
    Marks,
    /// A line of HoDoKu's library, with a player's digits and struck candidates.
    Hodoku,
    /// A link that opens the position in SudokuWiki's solver.
    SudokuWiki,
    /// A link that opens the position in f-puzzles.
    FPuzzles,
}

impl Format {
    /// The usual ending of a file's name, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Line | Self::Grid | Self::Marks | Self::Hodoku => "txt",
            Self::SudokuWiki | Self::FPuzzles => "txt",
            Self::Sdk => "sdk",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Svg => "svg",
        }
    }

    /// Whether it can be written without dropping a rule.
    pub fn holds(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Json | Self::Svg => true,
            Self::SudokuWiki => sudoku_wiki::holds(puzzle),
            Self::FPuzzles => f_puzzles::holds(puzzle),
            _ => puzzle.is_classic(),
        }
    }
}

/// The position in a format that holds its puzzle.
pub(super) fn position(position: &Position, format: Format) -> Option<String> {
    let puzzle = &position.puzzle;
    if !format.holds(puzzle) {
        return None;
    }
    Some(match (format, puzzle.classic()) {
        (Format::Marks, _) => marks::write(position),
        (Format::Hodoku, _) => hodoku::write(position),
        (Format::SudokuWiki, _) => sudoku_wiki::write(position),
        (Format::FPuzzles, _) => f_puzzles::write(position),
        (_, Some(givens)) => write(&givens, format),
        (Format::Svg, None) => svg::picture(puzzle, puzzle.givens()),
        (_, None) => json::write(puzzle),
    })
}

/// The puzzle in a format, ending in a newline.
///
/// ```
/// use ninefold_engine::format::{Format, write};
///
/// let grid = format!("{:.<81}", "4.21").parse()?;
/// assert!(write(&grid, Format::Json).starts_with("[[4,0,2,1,0,0,0,0,0],[0,"));
/// # Ok::<(), ninefold_engine::grid::LineError>(())
/// ```
pub fn write(grid: &Grid, format: Format) -> String {
    const RULE: &str = "+-------+-------+-------+\n";
    // `start` goes before the first cell, and `blank` in an empty one. `after` has what follows a
    // cell that ends nothing, a box, a row, a band of three rows, and the grid.
    let (start, blank, after): (&str, &str, [&str; 5]) = match format {
        Format::Line => ("", ".", ["", "", "", "", "\n"]),
        Format::Grid => {
            ("| ", ".", [" ", " | ", " |\n| ", " |\n+-------+-------+-------+\n| ", " |\n"])
        }
        Format::Sdk => ("", ".", ["", "", "\n", "\n", "\n"]),
        Format::Csv => ("", "", [",", ",", "\n", "\n", "\n"]),
        Format::Json => ("[[", "0", [",", ",", "],[", "],[", "]]\n"]),
        Format::Svg => return picture(grid, grid),
        Format::Marks => return marks::write(&(*grid).into()),
        Format::Hodoku => return hodoku::write(&(*grid).into()),
        Format::SudokuWiki => return sudoku_wiki::write(&(*grid).into()),
        Format::FPuzzles => return f_puzzles::write(&(*grid).into()),
    };
    let frame = if format == Format::Grid { RULE } else { "" };
    let mut text = [frame, start].concat();
    for (&value, count) in grid.values().iter().zip(1usize..) {
        match value {
            0 => text.push_str(blank),
            _ => text.push(char::from(b'0' + value)),
        }
        let ended = [3, 9, 27, 81].iter().filter(|&&length| count.is_multiple_of(length)).count();
        text.push_str(after[ended]);
    }
    text + frame
}

/// An SVG picture, 562 pixels square, of the givens in bold and the other digits of `position`.
///
/// It is black on white, and holds the givens as text, so the reader reads it back.
pub fn picture(givens: &Grid, position: &Grid) -> String {
    svg::picture(&(*givens).into(), &(*position).into())
}
