//! Aligned exclusion: list the ways to fill two or three cells, and drop those that would leave a
//! cell that sees them all, an excluder, with no candidate.

use crate::grid::{Candidate, Cell, CellSet, DigitSet};
use crate::logic::deduction::Evidence;
use crate::logic::scan::peers_among;
use crate::logic::{Deduction, Position, Technique};

/// Two cells, with excluders of two candidates.
pub fn pair(position: &Position) -> Option<Deduction> {
    let (pairs, _) = position.pairs_and_triples();
    cell_pairs(position, pairs)
        .find_map(|(cells, excluders)| exclude(position, Technique::AlignedPair, cells, excluders))
}

/// Three cells, with excluders of two or three candidates.
pub fn triplet(position: &Position) -> Option<Deduction> {
    let (pairs, triples) = position.pairs_and_triples();
    let small = pairs | triples;
    cell_pairs(position, small).find_map(|([a, b], excluders)| {
        let thirds = small - CellSet::only(a) - CellSet::only(b);
        peers_among(a, thirds).chain(peers_among(b, thirds - a.peers())).find_map(|c| {
            let excluders = excluders & c.peers();
            several(excluders)
                .then(|| exclude(position, Technique::AlignedTriplet, [a, b, c], excluders))?
        })
    })
}

fn several(cells: CellSet) -> bool {
    !cells.is_empty() && cells.single().is_none()
}

/// The pairs of empty cells that both see several of `small`, with those cells.
fn cell_pairs(position: &Position, small: CellSet) -> impl Iterator<Item = ([Cell; 2], CellSet)> {
    let cells: CellSet =
        position.empty().iter().filter(|cell| several(cell.peers() & small)).collect();
    cells.iter().flat_map(move |b| {
        let earlier = cells.iter().take_while(move |&a| a < b);
        earlier.map(move |a| ([a, b], a.peers() & b.peers() & small)).filter(|pair| several(pair.1))
    })
}

/// Strikes out the candidates of `cells` that are in no possible filling.
fn exclude<const N: usize>(
    position: &Position,
    technique: Technique,
    cells: [Cell; N],
    excluders: CellSet,
) -> Option<Deduction> {
    let options = cells.map(|cell| position.candidates(cell));
    let all = options.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
    let excluders: CellSet =
        excluders.iter().filter(|&cell| (position.candidates(cell) - all).is_empty()).collect();
    if excluders.is_empty() {
        return None;
    }
    let mut filling = Filling { position, cells, excluders, digits: [DigitSet::EMPTY; N] };
    let mut proven = [DigitSet::EMPTY; N];
    let mut struck = Vec::new();
    for (index, cell) in cells.into_iter().enumerate() {
        for digit in (options[index] - proven[index]).iter() {
            let mut narrowed = options;
            narrowed[index] = DigitSet::only(digit);
            if filling.complete(&narrowed, 0, DigitSet::EMPTY) {
                proven = std::array::from_fn(|index| proven[index] | filling.digits[index]);
            } else {
                struck.push(Candidate { cell, digit });
            }
        }
    }
    struck.sort_unstable();
    let evidence = || Evidence::Aligned { cells: cells.to_vec(), excluders };
    Deduction::striking(technique, struck.into_iter(), evidence)
}

/// The search for one possible way to fill some cells.
struct Filling<'a, const N: usize> {
    position: &'a Position,
    cells: [Cell; N],
    excluders: CellSet,
    /// The digit chosen for each cell.
    digits: [DigitSet; N],
}

impl<const N: usize> Filling<'_, N> {
    /// Whether the cells from index `next` on can be filled, when the earlier ones hold `used`.
    fn complete(&mut self, options: &[DigitSet; N], next: usize, used: DigitSet) -> bool {
        let Some(cell) = self.cells.get(next) else { return true };
        let peers = (0..next).filter(|&index| cell.peers().contains(self.cells[index]));
        let mut open = peers.fold(options[next], |open, index| open - self.digits[index]);
        for excluder in self.excluders.iter() {
            // An excluder's last candidate must be left to it.
            let left = self.position.candidates(excluder) - used;
            open -= if left.single().is_some() { left } else { DigitSet::EMPTY };
        }
        open.iter().map(DigitSet::only).any(|digit| {
            self.digits[next] = digit;
            self.complete(options, next + 1, used | digit)
        })
    }
}
