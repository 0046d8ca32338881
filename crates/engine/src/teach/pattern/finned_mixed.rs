//! Finned swordfish in any units, and not only rows against columns.

use super::Pattern;
use super::finned::Finned;
use crate::puzzle::{Cell, CellSet, Digit, Unit};
use crate::teach::deduction::{Flow, Scan};

/// A base with more places than this is seldom part of a fish, and slow to try.
const MOST_PLACES: usize = 5;

pub fn find(scan: &mut Scan) -> Flow {
    let position = scan.position;
    let puzzle = position.puzzle();
    let mut homes = vec![Vec::new(); Cell::COUNT];
    position.empty().iter().for_each(|cell| homes[cell.index()].extend(puzzle.units_of(cell)));
    for digit in puzzle.size().digits().iter() {
        let units = puzzle.units().iter().map(|&it| (it, it.cells() & position.places(digit)));
        let bases: Vec<(Unit, CellSet)> =
            units.filter(|(_, places)| (2..=MOST_PLACES).contains(&places.len())).collect();
        let apart = |after: usize, taken: CellSet| {
            bases.iter().copied().enumerate().skip(after).filter(move |(_, it)| !it.1.meets(taken))
        };
        for (first, one) in apart(0, CellSet::EMPTY) {
            for (second, two) in apart(first + 1, one.1) {
                for (_, three) in apart(second + 1, one.1 | two.1) {
                    let (bases, places) = ([one.0, two.0, three.0], one.1 | two.1 | three.1);
                    Hunt { digit, bases, places, homes: &homes }.cover(scan)?;
                }
            }
        }
    }
    Flow::Continue(())
}

struct Hunt<'a> {
    digit: Digit,
    bases: [Unit; 3],
    /// Those in the bases.
    places: CellSet,
    /// The units of each cell.
    homes: &'a [Vec<Unit>],
}

impl Hunt<'_> {
    /// One cover passes through the victim, which sees every place that the other two leave.
    fn cover(&self, scan: &mut Scan) -> Flow {
        let position = scan.position;
        let others = position.places(self.digit) - self.places;
        // A victim sees all that is left, so each place is either covered or narrows the victims.
        let mut open = vec![(self.places, others, [None; 2])];
        while let Some((left, victims, covers)) = open.pop() {
            let Some(place) = left.first() else {
                if let [Some(one), Some(two)] = covers {
                    self.offer(scan, [one, two], victims)?;
                }
                continue;
            };
            let seeing = victims & position.puzzle().peers(place);
            if !seeing.is_empty() {
                open.push((left - CellSet::only(place), seeing, covers));
            }
            if covers[0].is_none() {
                let with = |cover: Unit| (left - cover.cells(), victims, [covers[1], Some(cover)]);
                open.extend(self.through(place).map(with));
            }
        }
        Flow::Continue(())
    }

    fn through(&self, cell: Cell) -> impl Iterator<Item = Unit> {
        self.homes[cell.index()].iter().copied().filter(|unit| !self.bases.contains(unit))
    }

    fn offer(&self, scan: &mut Scan, [one, two]: [Unit; 2], victims: CellSet) -> Flow {
        let is_mixed = |units: [Unit; 3]| units.iter().any(|it| it.kind() != units[0].kind());
        let left = self.places - one.cells() - two.cells();
        for three in victims.iter().flat_map(|victim| self.through(victim)) {
            let (fins, covers) = (left - three.cells(), [one, two, three]);
            if !fins.is_empty() && fins != left && (is_mixed(self.bases) || is_mixed(covers)) {
                let (digit, bases, covers) = (self.digit, self.bases.into(), covers.into());
                scan.offer(Pattern::Finned(Finned { digit, bases, covers, fins, body: None }))?;
            }
        }
        Flow::Continue(())
    }
}
