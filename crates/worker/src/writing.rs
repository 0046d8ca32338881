//! The jobs that write a board or a position in a format.

use ninefold_engine::format::any::Position;
use ninefold_engine::format::{self, Format};
use ninefold_engine::puzzle::{Grid, Puzzle};

use crate::reply::{Answer, Failure};

pub fn write(puzzle: &Puzzle, board: Grid, format: Format) -> Result<Answer, Failure> {
    let text = match format {
        Format::Svg => Some(format::any::picture(puzzle, &board)),
        _ => format::any::write(&puzzle.with_givens(board), format),
    };
    text.map(Answer::Written).ok_or(Failure::Unfit)
}

pub fn write_position(position: &Position, format: Format) -> Result<Answer, Failure> {
    format::any::write_position(position, format).map(Answer::Written).ok_or(Failure::Unfit)
}
