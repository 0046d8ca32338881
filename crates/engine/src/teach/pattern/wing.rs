//! Wings: N cells hold N digits between them, and all but one of those digits can go in only once.
//! So the remaining digit must go into one of the cells.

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
    pub name: Technique,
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
            wings.extend(Wing::of(position, set.cells).filter(|wing| wing.name == wanted));
        }
    });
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
    /// The wing that these cells make, if they make one that needs them all.
    fn of(position: &Position, cells: CellSet) -> Option<Self> {
        let digits = position.candidates_in(cells);
        let digit = needed(position, Set { cells, digits })?;
        let is_full = cells.is_within(position.empty()) && digits.len() == cells.len();
        let is_lean =
            cells.iter().all(|cell| position.candidates_in(cells - CellSet::only(cell)) == digits);
        let name = match cells.len() {
            3 if cells.iter().all(|cell| position.candidates(cell).len() == 2) => Technique::XyWing,
            3 => Technique::XyzWing,
            _ => Technique::WxyzWing,
        };
        (is_full && is_lean).then_some(Self { cells, digit, name })
    }

    pub fn conclude(&self, position: &Position) -> Option<Conclusion> {
        let holds = Self::of(position, self.cells) == Some(*self);
        Conclusion::strike(holds.then(|| position.shut_out(self.cells, self.digit))?)
    }
}
