//! What undoing a slip does to a puzzle.

use super::{Slip, WrongSum};
use crate::puzzle::{Cage, Cell, Grid, Layout, Puzzle, Regions};

impl Slip {
    /// The puzzle without this slip, if that is a puzzle and its layout has no plain fault.
    pub(super) fn mend(self, puzzle: &Puzzle) -> Option<Puzzle> {
        let givens = *puzzle.givens();
        let givens = match self {
            Self::WrongDigit { cell, meant, .. } => givens.with(cell, Some(meant)),
            Self::Moved { digit, from, to } => givens.with(from, None).with(to, Some(digit)),
            Self::LeftOut(given) => givens.with(given.cell, Some(given.digit)),
            Self::Extra(given) => givens.with(given.cell, None),
            _ => {
                let mended = edited(puzzle, |layout| self.mend_layout(layout))?;
                return mended.unfinished().is_none_or(|it| !it.is_fault()).then_some(mended);
            }
        };
        Some(puzzle.with_givens(givens))
    }

    fn mend_layout(self, layout: &mut Layout) -> Option<()> {
        match self {
            Self::WrongSum(only) => cage_at(layout, only.head)?.sum = Some(only.meant),
            Self::TwoSums(one, other) => {
                cage_at(layout, one.head)?.sum = Some(one.meant);
                cage_at(layout, other.head)?.sum = Some(other.meant);
            }
            Self::WrongCage(cell, to) => {
                if let Some(cage) = cage_at(layout, cell) {
                    cage.cells.remove(cell);
                }
                cage_at(layout, to)?.cells.insert(cell);
            }
            Self::TurnedBoxes => layout.regions = Regions::Boxes(layout.boxes()?.turned()),
            Self::WrongRule(rule) if layout.has(rule) => layout.rules.retain(|&it| it != rule),
            Self::WrongRule(rule) => layout.rules.push(rule),
            _ => {}
        }
        Some(())
    }

    /// Whether a solution of `puzzle` with the slip's clue or sums left open solves the mended one.
    pub(super) fn is_met_by(self, solution: &Grid, puzzle: &Puzzle) -> bool {
        let adds_up = |sum: WrongSum| {
            let cells = puzzle.cage_of(sum.head).into_iter().flat_map(|cage| cage.cells.iter());
            let values = cells.filter_map(|cell| solution.get(cell)).map(|digit| digit.value());
            values.map(u16::from).sum::<u16>() == u16::from(sum.meant)
        };
        match self {
            Self::WrongDigit { cell, meant, .. } => solution.get(cell) == Some(meant),
            Self::Moved { digit, to, .. } => solution.get(to) == Some(digit),
            Self::LeftOut(given) => solution.get(given.cell) == Some(given.digit),
            Self::Extra(_) => true,
            Self::WrongSum(only) => adds_up(only),
            Self::TwoSums(one, other) => adds_up(one) && adds_up(other),
            Self::WrongCage(..) | Self::TurnedBoxes | Self::WrongRule(_) => false,
        }
    }
}

/// The same givens on a changed layout.
pub(super) fn edited(
    puzzle: &Puzzle,
    edit: impl FnOnce(&mut Layout) -> Option<()>,
) -> Option<Puzzle> {
    let mut layout = puzzle.layout().clone();
    edit(&mut layout)?;
    Some(Puzzle::new(layout).ok()?.with_givens(*puzzle.givens()))
}

pub(super) fn cage_at(layout: &mut Layout, cell: Cell) -> Option<&mut Cage> {
    layout.cages.iter_mut().find(|cage| cage.cells.contains(cell))
}
