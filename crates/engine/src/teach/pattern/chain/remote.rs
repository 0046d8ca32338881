//! Remote pairs: along a chain of cells with the same two candidates, the digits alternate.

use super::{Chain, Strong, Within};
use crate::puzzle::{Cell, CellSet, DigitSet};
use crate::teach::deduction::{Conclusion, Flow, Scan};
use crate::teach::pattern::Pattern;
use crate::teach::pattern::group::Group;
use crate::teach::position::Position;

/// Many cells with one pair make very many chains, and the long ones add nothing.
const MOST_CELLS: usize = 10;
const MOST_CHAINS: usize = 500;

pub fn find(scan: &mut Scan) -> Flow {
    let position = scan.position;
    let mut found = Vec::new();
    for start in position.pairs().iter() {
        let is_twin = |&cell: &Cell| position.candidates(cell) == position.candidates(start);
        let twins: CellSet = position.pairs().iter().filter(is_twin).collect();
        extend(position, &mut vec![start], twins - CellSet::only(start), &mut found);
    }
    found.sort_by_key(Vec::len);
    found.iter().try_for_each(|cells| scan.offer(Pattern::RemotePair(chain(position, cells))))
}

fn extend(position: &Position, cells: &mut Vec<Cell>, unused: CellSet, found: &mut Vec<Vec<Cell>>) {
    let Some(&last) = cells.last().filter(|_| found.len() < MOST_CHAINS) else { return };
    if cells.len() >= 4 && cells.len().is_multiple_of(2) && cells[0] < last {
        found.push(cells.clone());
    }
    if cells.len() < MOST_CELLS {
        for next in (position.puzzle().peers(last) & unused).iter() {
            cells.push(next);
            extend(position, cells, unused - CellSet::only(next), found);
            cells.pop();
        }
    }
}

fn chain(position: &Position, cells: &[Cell]) -> Chain {
    let link = |(index, &cell): (usize, &Cell)| {
        let cells = CellSet::only(cell);
        let mut groups = position.candidates(cell).iter().map(|digit| Group { digit, cells });
        let link =
            Strong { from: groups.next()?, to: groups.next()?, within: Within::Cells(cells) };
        Some(if index % 2 == 0 { link } else { link.reversed() })
    };
    Chain(cells.iter().enumerate().filter_map(link).collect())
}

/// A cell that sees one at an even place and one at an odd place loses both digits.
pub fn conclude(chain: &Chain, position: &Position) -> Option<Conclusion> {
    let first = chain.0.first().filter(|_| chain.holds(position))?;
    let digits: DigitSet = [first.from.digit, first.to.digit].into_iter().collect();
    let [even, odd] = [0, 1].map(|parity| {
        let links = chain.0.iter().skip(parity).step_by(2);
        links.fold(CellSet::EMPTY, |seeing, link| seeing | position.seeing_all(link.to.cells))
    });
    Conclusion::strike(position.within(even & odd, digits))
}
