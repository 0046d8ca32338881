//! Puzzles with any mix of rules, drawn from a seed.

use ninefold_engine::puzzle::{
    Boxes, Cage, Cell, CellSet, Digit, DigitSet, Grid, Layout, Puzzle, Regions, Rule, Size,
};
use ninefold_engine::solver::any::{Outcome, solve_within};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

struct Dice(SplitMix64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    fn cell(&mut self, cells: CellSet) -> Option<Cell> {
        cells.iter().nth(self.below(cells.len().max(1)))
    }

    fn digit(&mut self, size: Size) -> Digit {
        Digit::new(1 + self.below(size.side()) as u8).unwrap()
    }
}

/// A puzzle of this size with about `blanks` empty cells. It may have any number of solutions.
pub fn puzzle(seed: u64, side: usize, blanks: usize) -> Puzzle {
    let (mut dice, size) = (Dice(SplitMix64::seed_from_u64(seed)), Size::new(side).unwrap());
    let (mut layout, solution) = loop {
        let layout = layout(&mut dice, size);
        let Ok(empty) = Puzzle::new(layout.clone()) else { continue };
        let start = Grid::EMPTY.with(dice.cell(size.cells()).unwrap(), Some(dice.digit(size)));
        match solve_within(&empty.with_givens(start), 500_000) {
            Some(Outcome::Unique(full) | Outcome::Multiple(full, _)) => break (layout, full),
            // These are kept too, or a solver that wrongly finds nothing would go unseen.
            Some(Outcome::None) if side <= 5 => return empty.with_givens(start),
            _ => {}
        }
    };
    if dice.one_in(2) {
        layout.cages = cages(&mut dice, size, &solution);
    }
    for _ in 0..if dice.one_in(3) { 2 * side } else { 0 } {
        let cell = dice.cell(size.cells()).unwrap();
        let right = solution.get(cell).unwrap();
        let parity = if DigitSet::ODD.contains(right) { DigitSet::ODD } else { DigitSet::EVEN };
        let few = [right, dice.digit(size), dice.digit(size)].into_iter().collect();
        layout.restricted.push((cell, if dice.one_in(2) { parity } else { few }));
    }
    let mut givens = solution;
    for _ in 0..blanks {
        givens.set(dice.cell(givens.filled()).unwrap_or_default(), None);
    }
    if dice.one_in(5) {
        givens.set(dice.cell(size.cells()).unwrap(), Some(dice.digit(size)));
    }
    if let Some(Cage { sum: Some(sum), .. }) = layout.cages.first_mut().filter(|_| dice.one_in(6)) {
        *sum += 1;
    }
    Puzzle::new(layout).unwrap().with_givens(givens)
}

fn layout(dice: &mut Dice, size: Size) -> Layout {
    let boxes = Boxes::usual(size).map(|wide| if dice.one_in(2) { wide } else { wide.turned() });
    let mut layout = boxes.map_or_else(|| Layout::jigsaw(size, Vec::new()), Layout::new);
    if boxes.is_none() || dice.one_in(3) {
        // The first units are the boxes or, where there are none, the rows.
        let plain = Puzzle::new(layout.clone()).unwrap();
        let mut regions: Vec<_> =
            plain.units()[..size.side()].iter().map(|it| it.cells()).collect();
        for _ in 0..size.side() {
            let one = dice.below(size.side() - 1);
            let pair = [one, one + 1].map(|at| CellSet::only(dice.cell(regions[at]).unwrap()));
            regions[one] = (regions[one] - pair[0]) | pair[1];
            regions[one + 1] = (regions[one + 1] - pair[1]) | pair[0];
        }
        layout.regions = Regions::Jigsaw(size, regions);
    }
    layout.rules = Rule::ALL.iter().copied().filter(|_| dice.one_in(4)).collect();
    layout
}

/// Some sets of cages cover the board and have every sum, and some do not.
fn cages(dice: &mut Dice, size: Size, solution: &Grid) -> Vec<Cage> {
    let (mut cages, mut free, whole) = (Vec::new(), size.cells(), dice.one_in(2));
    while let Some(head) = free.first() {
        let (mut cells, mut digits, mut near) =
            (CellSet::EMPTY, DigitSet::EMPTY, CellSet::only(head));
        for _ in 0..2 + dice.below(5) {
            let Some(cell) = dice.cell(near & free) else { break };
            let digit = solution.get(cell).unwrap();
            if !digits.contains(digit) {
                digits.insert(digit);
                cells.insert(cell);
                free.remove(cell);
                near |= size.neighbours(cell);
            }
        }
        if whole || !dice.one_in(4) {
            cages.push(Cage {
                sum: (whole || !dice.one_in(5)).then_some(digits.sum() as u8),
                cells,
            });
        }
    }
    cages
}
