//! A line of HoDoKu's library.

use crate::format::Position;

/// The line for a classic position. It has no place for notes.
pub(super) fn write(Position { puzzle, progress }: &Position) -> String {
    let board = progress.board(puzzle.givens());
    let mut cells = String::new();
    let mut removed = Vec::new();
    for cell in puzzle.cells().iter() {
        match board.get(cell) {
            Some(digit) if puzzle.givens().get(cell).is_some() => cells.push(digit.to_char()),
            Some(digit) => cells.extend(['+', digit.to_char()]),
            None => {
                cells.push('.');
                let struck = progress[cell].struck & puzzle.candidates(&board, cell);
                removed.extend(struck.iter().map(|digit| format!("{digit}{}", cell.code())));
            }
        }
    }
    format!(":0000:x:{cells}:{}::\n", removed.join(" "))
}
