//! Wings: so many cells have as many digits, and all digits but one can go in only once. So that
//! one is needed.

use super::{Pattern, almost};
use crate::puzzle::{Cell, CellSet, Digit};
use crate::teach::deduction::{Conclusion, Flow, Scan};
use crate::teach::position::Position;
use crate::teach::{Set, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wing {
    pub cells: CellSet,
    /// The one that is needed.
    pub digit: Digit,
}

/// The XY-wings, the XYZ-wings or the WXYZ-wings.
pub fn find(scan: &mut Scan, wanted: Technique) -> Flow {
    let position = scan.position;
    let (size, widest) = match wanted {
        Technique::XyWing => (3, 2),
        Technique::XyzWing => (3, 3),
        _ => (4, 4),
    };
    let fits = |cell: &Cell| (2..=widest).contains(&position.candidates(*cell).len());
    let cells: Vec<Cell> = position.empty().iter().filter(fits).collect();
    let mut wings = Vec::new();
    almost::subsets(position, &cells, Set::default(), size, size, &mut |set| {
        if set.digits.len() == size && set.cells.len() == size {
            wings.extend(needed(position, set).map(|digit| Wing { cells: set.cells, digit }));
        }
    });
    // Three cells with two candidates each are an XY-wing, and no more.
    let pairs = position.pairs();
    wings.retain(|wing| wanted != Technique::XyzWing || !wing.cells.is_within(pairs));
    wings.retain(|wing| wing.is_lean(position));
    wings.into_iter().try_for_each(|wing| scan.offer(Pattern::Wing(wing)))
}

/// The one digit whose places do not all see each other.
fn needed(position: &Position, Set { cells, digits }: Set) -> Option<Digit> {
    let can_repeat = |digit: &Digit| {
        let places = cells & position.places(*digit);
        places.iter().any(|cell| (places - position.puzzle().peers(cell)).len() > 1)
    };
    let mut free = digits.iter().filter(can_repeat);
    free.next().filter(|_| free.next().is_none())
}

impl Wing {
    /// Whether it needs every cell.
    fn is_lean(self, position: &Position) -> bool {
        let size = self.cells.len();
        let without = |cell| position.candidates_in(self.cells - CellSet::only(cell));
        self.cells.iter().all(|cell| without(cell).len() == size)
    }

    pub fn conclude(&self, position: &Position) -> Option<Conclusion> {
        let set = Set { cells: self.cells, digits: position.candidates_in(self.cells) };
        let is_full = self.cells.is_within(position.empty()) && set.digits.len() == set.cells.len();
        let digit = needed(position, set).filter(|&digit| is_full && digit == self.digit)?;
        Conclusion::strike(position.shut_out(self.cells, digit))
    }
}
