//! A branching chain that has been found, without its links.

use super::{Node, Shape};
use crate::grid::{Candidate, CellSet, DigitSet};
use crate::logic::Position;

/// Enough to rank a chain, and to grow its trees again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Proof {
    pub shape: Shape,
    /// The first assumption.
    pub start: Node,
    pub conclusion: Node,
    /// Its length, with that of its inner chains.
    pub nodes: usize,
}

/// A chain with a lower rank is easier.
pub(super) type Rank = u32;

impl Proof {
    /// The assumption of each branch.
    pub fn assumptions(&self, position: &Position) -> Vec<Node> {
        match self.shape {
            Shape::Double => vec![self.start, self.start.opposite()],
            Shape::Cell(_) | Shape::Unit(..) => cases(position, self.shape).map(Node::on).collect(),
            _ => vec![self.start],
        }
    }

    /// Orders chains by their nodes, then by their shape.
    pub fn rank(&self) -> Rank {
        let shape = match self.shape {
            Shape::Double => 0,
            Shape::Cell(_) => 1,
            Shape::Unit(..) => 2,
            _ => 3,
        };
        4 * self.nodes as Rank + shape
    }
}

/// The candidates of a cell or the places in a unit, one of which is true.
///
/// They are those within [`Shape::area`], but finding them that way makes a deep rating run 0.9%
/// more instructions (callgrind, on Inkala's puzzle of 2012).
pub(super) fn cases(position: &Position, shape: Shape) -> impl Iterator<Item = Candidate> + Clone {
    let (cells, digits) = match shape {
        Shape::Cell(cell) => (CellSet::only(cell), position.candidates(cell)),
        Shape::Unit(unit, digit) => (unit.cells() & position.places(digit), DigitSet::only(digit)),
        _ => (CellSet::EMPTY, DigitSet::EMPTY),
    };
    cells.iter().flat_map(move |cell| digits.iter().map(move |digit| Candidate { cell, digit }))
}
