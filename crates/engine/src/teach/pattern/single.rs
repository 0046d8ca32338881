//! Singles: a digit with one place, and a cell with one candidate.

use super::Pattern;
use crate::puzzle::{Candidate, Cell, CellSet, Digit};
use crate::teach::deduction::{Conclusion, Flow, Scan};
use crate::teach::position::Position;

pub fn full_houses(scan: &mut Scan) -> Flow {
    let position = scan.position;
    for &unit in position.puzzle().units() {
        let last = (unit.cells() & position.empty()).single();
        if let Some(digit) = last.and_then(|cell| position.candidates(cell).single()) {
            scan.offer(Pattern::OnlyPlace(unit, digit))?;
        }
    }
    Flow::Continue(())
}

pub fn hidden(scan: &mut Scan) -> Flow {
    let (position, changed) = (scan.position, scan.changed);
    for &unit in position.puzzle().units().iter().filter(|unit| unit.cells().meets(changed)) {
        let (_, lone) = position.tally(unit.cells() & position.empty());
        lone.iter().try_for_each(|digit| scan.offer(Pattern::OnlyPlace(unit, digit)))?;
    }
    Flow::Continue(())
}

pub fn naked(scan: &mut Scan) -> Flow {
    let cells = scan.changed & scan.position.empty();
    cells.iter().try_for_each(|cell| scan.offer(Pattern::OnlyCandidate(cell)))
}

/// For cells that are known to hold the digit.
pub fn only_place(position: &Position, cells: CellSet, digit: Digit) -> Option<Conclusion> {
    let cell = (position.places(digit) & cells).single()?;
    Some(Conclusion::Place(Candidate { cell, digit }))
}

pub fn only_candidate(position: &Position, cell: Cell) -> Option<Conclusion> {
    let digit = position.candidates(cell).single()?;
    Some(Conclusion::Place(Candidate { cell, digit }))
}
