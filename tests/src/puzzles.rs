//! The puzzles that the tests use, written as in a link, and a checker that shares nothing with
//! the engine.

/// 25 clues and one solution.
pub const P: &str =
    "402100080000000205010000000000806709960040050005027000076000500040000020000010060";
/// The solution of [`P`].
pub const P_SOLVED: &str =
    "452179683798463215613582974124856739967341852385927146876234591541698327239715468";
/// 36 clues; naked singles solve it.
pub const EASY: &str =
    "035907614000041005000300000107204009500713000060580001004000006350106400670002580";
/// The solution of [`EASY`].
pub const EASY_SOLVED: &str =
    "835927614792641835416358927187264359549713268263589741924835176358176492671492583";
/// Sudoku Explainer rates it 4.2, for an XY-wing.
pub const HARD: &str =
    "000400006003900041010500000287006400400000000000005680700000090000081000060007000";
/// [`HARD`] with the 23 singles that it begins with.
pub const HARD_AFTER_SINGLES: &str =
    "000410006003900041014500000287136459456829000000745682700654090040081765060097004";
/// Its hardest step is a chain.
pub const MASTER: &str =
    "003000090001004007600031050000027001030000040900460000070510009200700800040000600";
/// Its rating is for a dynamic chain, and step 24 of the rating's path has several branches.
pub const EXTREME: &str =
    "020090005000000830000407060600000040300179006070000009030805000058000000200060050";
/// Arto Inkala's of 2012, which newspapers called the hardest in the world.
pub const FAMOUS: &str =
    "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
/// No clash and no solution, after 83,565,184 placements. From Peter Norvig's essay on Sudoku.
pub const LONGEST_RUN: &str =
    "000005080000601043000000000010500000000106000300000005530000061000000004000000000";
/// Several solutions, the first after 5,365,241 placements. From the same essay.
pub const LONG_RUN: &str =
    "000006000059000008200008000045000000003000000006003054000325006000000000000000000";
/// 17 clues and 45,267 placements. From Wikipedia's article on solving Sudoku.
pub const SEVENTEEN: &str =
    "000000000000003085001020000000507000004000100090000000500000073002010000000040009";
/// A board with nothing on it.
pub const EMPTY: &str =
    "000000000000000000000000000000000000000000000000000000000000000000000000000000000";

/// The place in reading order of the cell at this row and column, both from 1.
pub fn index(row: usize, column: usize) -> usize {
    (row - 1) * 9 + column - 1
}

/// `puzzle` with one cell changed.
pub fn with(puzzle: &str, row: usize, column: usize, digit: char) -> String {
    let at = index(row, column);
    format!("{}{digit}{}", &puzzle[..at], &puzzle[at + 1..])
}

/// The query of the puzzle's link.
pub fn link(puzzle: &str) -> String {
    format!("?p={puzzle}")
}

/// The query of a link that opens `view`, which may go on with other parameters.
pub fn view(puzzle: &str, view: &str) -> String {
    format!("?p={puzzle}&view={view}")
}

/// How many cells hold a digit.
pub fn filled(board: &str) -> usize {
    board.bytes().filter(|&digit| digit != b'0').count()
}

/// Whether `board` is full, breaks no rule and keeps the clues of `puzzle`.
pub fn solves(board: &str, puzzle: &str) -> bool {
    let board = board.as_bytes();
    let are_peers = |a: usize, b: usize| {
        a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3)
    };
    board.len() == 81
        && puzzle
            .bytes()
            .zip(board)
            .all(|(clue, &digit)| digit != b'0' && (clue == b'0' || clue == digit))
        && (0..81).all(|a| (0..a).all(|b| board[a] != board[b] || !are_peers(a, b)))
}
