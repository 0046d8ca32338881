//! Unique rectangles and loops: cells that must not all come down to the same two digits.
//!
//! Every unit that such a loop touches holds two of its cells, one at an odd and one at an even
//! place along it. The two digits could then be swapped all round, giving a second solution.

use std::convert::Infallible;
use std::ops::ControlFlow;

use crate::grid::{Cell, CellSet, DigitSet, Unit, UnitKind};
use crate::logic::deduction::{Escape, Evidence, Subset};
use crate::logic::scan::{cells_of, seeing_all, shared_units};
use crate::logic::spots::{Spots, choose, without_singles};
use crate::logic::{Deduction, Position, Technique};

/// The instance with the lowest score, then the lowest type, then the first found.
pub fn easiest(position: &Position) -> Option<Deduction> {
    let (pairs, _) = position.pairs_and_triples();
    let mut best = None;
    for start in pairs.iter() {
        let pair = position.candidates(start);
        let holders = pair.iter().fold(CellSet::ALL, |cells, digit| cells & position.places(digit));
        if holders.len() >= 4 {
            let mut finder = LoopFinder { position, start, pair, holders, best: &mut best };
            finder.extend(Walk::default(), start, None);
        }
    }
    best.map(|(_, deduction)| deduction)
}

/// The search for loops through one cell with two candidates.
struct LoopFinder<'a> {
    position: &'a Position,
    start: Cell,
    pair: DigitSet,
    /// The cells that have both digits.
    holders: CellSet,
    /// The best instance so far, with its type.
    best: &'a mut Option<(u8, Deduction)>,
}

/// A loop under construction.
#[derive(Clone, Copy, Default)]
struct Walk {
    cells: CellSet,
    /// The cells with extra candidates.
    roof: CellSet,
    /// The extra digits met so far.
    met: DigitSet,
    /// As bits, the units touched by the cells of the next one's parity, and by the others.
    touched: [u32; 2],
}

impl LoopFinder<'_> {
    fn extend(&mut self, mut walk: Walk, cell: Cell, came_by: Option<UnitKind>) {
        let units = cell.units().iter().fold(0, |bits, unit| bits | 1 << unit.index());
        if walk.touched[0] & units != 0 {
            return;
        }
        walk.touched = [walk.touched[1], walk.touched[0] | units];
        walk.cells.insert(cell);
        if self.position.candidates(cell) != self.pair {
            walk.roof.insert(cell);
        }
        for unit in cell.units().into_iter().filter(|unit| Some(unit.kind()) != came_by) {
            for next in (self.holders & unit.cells()).iter() {
                if next == self.start && walk.touched[0] == walk.touched[1] {
                    self.judge(&walk);
                } else if !walk.cells.contains(next) {
                    // As in the scale's definition, cells that lead nowhere also count as met.
                    let extra = self.position.candidates(next) - self.pair;
                    walk.met |= extra;
                    if extra.is_empty() || walk.met.len() == 1 || walk.roof.len() < 2 {
                        self.extend(walk, next, Some(unit.kind()));
                    }
                }
            }
        }
    }

    /// Offers every instance that a closed loop holds.
    fn judge(&mut self, walk: &Walk) {
        let roof = walk.roof;
        let held =
            roof.iter().fold(DigitSet::EMPTY, |all, cell| all | self.position.candidates(cell));
        let extra = held - self.pair;
        if roof.len() == 1 {
            return self.offer(walk, Escape::OneCell, roof, self.pair);
        }
        if let Some(digit) = extra.single() {
            self.offer(walk, Escape::OneDigit(digit), seeing_all(roof), extra);
        }
        if roof.len() != 2 {
            return;
        }
        if extra.len() > 1 {
            for size in extra.len()..=4 {
                for unit in shared_units(roof) {
                    self.naked_subsets(walk, unit, extra, size);
                    self.hidden_subsets(walk, unit, extra, size);
                }
            }
        }
        let bound = self.pair.iter().find_map(|digit| {
            let places = self.position.places(digit);
            Some((shared_units(roof).find(|unit| places & unit.cells() == roof)?, digit))
        });
        if let Some((unit, digit)) = bound {
            self.offer(walk, Escape::Bound(unit, digit), roof, self.pair - DigitSet::only(digit));
        }
    }

    /// The roof acts as one cell that holds the extra digits.
    fn naked_subsets(&mut self, walk: &Walk, unit: Unit, extra: DigitSet, size: usize) {
        if self.position.empty_in(unit) < 2 * size {
            return;
        }
        let in_both =
            walk.roof.iter().fold(extra, |all, cell| all & self.position.candidates(cell));
        let mut sets = without_singles(self.position.contents(unit));
        for (set, &cell) in sets.iter_mut().zip(cells_of(unit)) {
            let outside = !set.is_empty() && !walk.roof.contains(cell);
            *set = if outside { *set | in_both.into() } else { Spots::EMPTY };
        }
        let ControlFlow::Continue(()) =
            choose::<Infallible>(&sets, size - 1, size, &mut |spots, digits| {
                let subset = Subset { unit, cells: spots.cells(unit), digits: digits.digits() };
                if (extra - subset.digits).is_empty() {
                    let others = unit.cells() - subset.cells - walk.roof;
                    self.offer(walk, Escape::Naked(subset), others, subset.digits);
                }
                ControlFlow::Continue(())
            });
    }

    /// The roof acts as one place for the pair, since only one of its cells may take either digit.
    fn hidden_subsets(&mut self, walk: &Walk, unit: Unit, extra: DigitSet, size: usize) {
        if self.position.empty_in(unit) <= 2 * size {
            return;
        }
        let mut sets = *self.position.spots(unit);
        let of_pair = self.pair.iter().fold(Spots::EMPTY, |all, digit| all | sets[digit.index()]);
        for (index, set) in sets.iter_mut().enumerate() {
            let usable = (Spots::only(index) & (self.pair | extra).into()).is_empty();
            *set = if usable && !set.is_empty() { *set | of_pair } else { Spots::EMPTY };
        }
        let mut offer = |digits: Spots, spots: Spots| {
            let cells = spots.cells(unit) - walk.roof;
            let subset = Subset { unit, cells, digits: digits.digits() | self.pair };
            self.offer(walk, Escape::Hidden(subset), cells, !subset.digits);
            ControlFlow::<Infallible>::Continue(())
        };
        let ControlFlow::Continue(()) = match size {
            2 if of_pair.len() == 3 => offer(Spots::EMPTY, of_pair),
            _ => choose(&sets, size - 2, size + 1, &mut offer),
        };
    }

    /// Keeps the instance that strikes `digits` from `cells`, if it does and is the best so far.
    fn offer(&mut self, walk: &Walk, escape: Escape, cells: CellSet, digits: DigitSet) {
        let (technique, for_length) = match walk.cells.len() {
            4 => (Technique::UniqueRectangle, 0),
            6 => (Technique::UniqueLoop, 0),
            8 => (Technique::UniqueLoop, 1),
            _ => (Technique::UniqueLoop, 4),
        };
        let (kind, for_subset) = match escape {
            Escape::OneCell => (1, 0),
            Escape::OneDigit(_) => (2, 0),
            Escape::Naked(subset) => (3, subset.digits.len() - 1),
            Escape::Hidden(subset) => (3, subset.digits.len() - 2),
            Escape::Bound(..) => (4, 0),
        };
        let evidence = || Evidence::Loop { cells: walk.cells, pair: self.pair, escape };
        if let Some(found) =
            Deduction::striking(technique, self.position.within(cells, digits), evidence)
        {
            let found = found.harder_by(for_length + for_subset);
            if self.best.as_ref().is_none_or(|best| (found.score, kind) < (best.1.score, best.0)) {
                *self.best = Some((kind, found));
            }
        }
    }
}
