//! The board with room for a line between any two cells, for jigsaws and killers.
//!
//! Regions have heavy lines and cages light ones. A heavy line is broken where a cage crosses it.
//! A cage's sum stands in the line above its first cell.

use ninefold_engine::puzzle::{Cell, Puzzle, UnitKind};

use super::Board;

/// The columns of a cell, which the largest sum fills.
const WIDTH: usize = 3;

/// Where lines meet. The row is for the weights up and down, the column for left and right.
#[rustfmt::skip]
const JUNCTIONS: [&str; 9] = [
    " ╶╺╴─╼╸╾━",
    "╷┌┍┐┬┮┑┭┯",
    "╻┎┏┒┰┲┓┱┳",
    "╵└┕┘┴┶┙┵┷",
    "│├┝┤┼┾┥┽┿",
    "╽┟┢┧╁╆┪╅╈",
    "╹┖┗┚┸┺┛┹┻",
    "╿┞┡┦╀╄┩╃╇",
    "┃┠┣┨╂╊┫╉╋",
];

/// What lies between two cells.
#[derive(Clone, Copy)]
enum Edge {
    Open,
    Cage,
    Wall,
    /// A wall with one cage on both sides.
    Crossed,
}

impl Edge {
    /// No cell stands for the outside of the board.
    fn between(puzzle: &Puzzle, one: Option<Cell>, other: Option<Cell>) -> Self {
        let (one, other) = match (one, other) {
            (Some(one), Some(other)) => (one, other),
            (None, None) => return Self::Open,
            _ => return Self::Wall,
        };
        let is_region = |kind| matches!(kind, UnitKind::Box | UnitKind::Region);
        let region = |cell| puzzle.units_of(cell).find(|unit| is_region(unit.kind()));
        let cage = puzzle.cage_of(one);
        match (region(one) == region(other), cage == puzzle.cage_of(other)) {
            (true, true) => Self::Open,
            (true, false) => Self::Cage,
            (false, true) if cage.is_some() => Self::Crossed,
            (false, _) => Self::Wall,
        }
    }

    fn weight(self) -> usize {
        [0, 1, 2, 2][self as usize]
    }

    fn across(self) -> &'static str {
        ["   ", "───", "━━━", "╸ ╺"][self as usize]
    }

    fn down(self) -> char {
        [' ', '│', '┃', '┇'][self as usize]
    }
}

pub(super) fn draw(board: &Board) -> String {
    let (puzzle, size) = (board.puzzle, board.puzzle.size());
    let mut text = String::new();
    for row in 0..=size.side() {
        let (mut line, mut cells) = (String::new(), String::new());
        for column in 0..=size.side() {
            // The four cells round the top left corner of this one.
            let [diagonal, above, beside, here] = [(1, 1), (1, 0), (0, 1), (0, 0)]
                .map(|(up, left)| size.cell_at(row.checked_sub(up)?, column.checked_sub(left)?));
            let [up, down, left, right] =
                [(diagonal, above), (beside, here), (diagonal, beside), (above, here)]
                    .map(|(one, other)| Edge::between(puzzle, one, other));
            let junctions = JUNCTIONS[3 * up.weight() + down.weight()];
            line.extend(junctions.chars().nth(3 * left.weight() + right.weight()));
            let label = here.map(|cell| label(puzzle, cell)).unwrap_or_default();
            line.extend(label.chars().chain(right.across().chars().skip(label.len())));
            cells.push(down.down());
            cells.extend(here.map(|cell| board.cell(cell, WIDTH - 1)));
        }
        text.extend([line.trim_end(), "\n"]);
        if row < size.side() {
            text.extend([&cells, "\n"]);
        }
    }
    text
}

/// The sum of the cage that begins at this cell, or `?` if it has none.
fn label(puzzle: &Puzzle, cell: Cell) -> String {
    let cage = puzzle.cage_of(cell).filter(|cage| cage.head() == cell);
    cage.map(|cage| cage.sum.map_or("?".into(), |sum| sum.to_string())).unwrap_or_default()
}
