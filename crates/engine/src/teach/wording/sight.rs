//! The rule by which one cell sees another.

use super::phrase::list;
use crate::puzzle::{Cell, Puzzle, UnitKind};

/// The plainest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sight {
    Row,
    Column,
    Box,
    Region,
    Diagonal,
    Window,
    Cage,
    Knight,
    King,
}

impl Sight {
    /// For two cells that are peers.
    pub fn between(puzzle: &Puzzle, one: Cell, other: Cell) -> Self {
        let shared = puzzle.units_of(one).filter(|unit| unit.cells().contains(other));
        let by_unit = shared.map(|unit| match unit.kind() {
            UnitKind::Row => Self::Row,
            UnitKind::Column => Self::Column,
            UnitKind::Box => Self::Box,
            UnitKind::Region => Self::Region,
            UnitKind::Diagonal => Self::Diagonal,
            UnitKind::Window => Self::Window,
        });
        let is_caged = puzzle.cage_of(one).is_some_and(|cage| cage.cells.contains(other));
        let touches = one.row().abs_diff(other.row()) == one.column().abs_diff(other.column());
        let by_move = if touches { Self::King } else { Self::Knight };
        by_unit.min().unwrap_or(if is_caged { Self::Cage } else { by_move })
    }

    /// Whether a classic puzzle has it, or its like.
    pub fn is_plain(self) -> bool {
        self <= Self::Region
    }

    fn noun(self) -> &'static str {
        ["row", "column", "box", "region", "diagonal", "window", "cage", "knight's", "king's"]
            [self as usize]
    }

    /// `in the same row`, `a knight's move away`.
    pub fn place(self) -> String {
        match self {
            Self::Knight | Self::King => format!("a {} move away", self.noun()),
            _ => format!("in the same {}", self.noun()),
        }
    }
}

/// `in its row or box, or a knight's move away`.
pub fn places(mut sights: Vec<Sight>) -> String {
    sights.sort_unstable();
    sights.dedup();
    let (houses, moves) = sights.split_at(sights.partition_point(|&sight| sight < Sight::Knight));
    let nouns = |sights: &[Sight]| list(sights.iter().map(|sight| sight.noun()), "or");
    let houses = (!houses.is_empty()).then(|| format!("in its {}", nouns(houses)));
    let moves = (!moves.is_empty()).then(|| format!("a {} move away", nouns(moves)));
    houses.into_iter().chain(moves).collect::<Vec<_>>().join(", or ")
}
