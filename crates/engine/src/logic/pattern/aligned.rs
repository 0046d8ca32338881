//! Aligned exclusion: list the ways to fill two or three cells, and drop those that would leave a
//! cell that sees them all, an excluder, with no candidate.

use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::logic::deduction::Evidence;
use crate::logic::spots::peers_among;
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
    let mut unproven = cells.map(|cell| position.candidates(cell));
    let all = unproven.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
    let excluders: CellSet =
        excluders.iter().filter(|&cell| (position.candidates(cell) - all).is_empty()).collect();
    if excluders.is_empty() {
        return None;
    }
    fillings(position, &cells, &mut [Digit::at(0); N], 0, &mut |digits| {
        let used: DigitSet = digits.iter().copied().collect();
        if !excluders.iter().any(|cell| (position.candidates(cell) - used).is_empty()) {
            unproven.iter_mut().zip(digits).for_each(|(left, &digit)| left.remove(digit));
        }
    });
    let struck = cells
        .into_iter()
        .zip(unproven)
        .flat_map(|(cell, digits)| digits.iter().map(move |digit| Candidate { cell, digit }));
    let mut found = Deduction::striking(technique, struck, || Evidence::Aligned {
        cells: cells.to_vec(),
        excluders,
    })?;
    found.eliminations.sort_unstable();
    Some(found)
}

/// Visits each way to fill `cells` from index `next` on that repeats no digit among peers.
fn fillings(
    position: &Position,
    cells: &[Cell],
    digits: &mut [Digit],
    next: usize,
    visit: &mut impl FnMut(&[Digit]),
) {
    let Some(&cell) = cells.get(next) else { return visit(digits) };
    let seen = (0..next).filter(|&index| cell.peers().contains(cells[index]));
    let taken: DigitSet = seen.map(|index| digits[index]).collect();
    for digit in (position.candidates(cell) - taken).iter() {
        digits[next] = digit;
        fillings(position, cells, digits, next + 1, visit);
    }
}
