//! The typo finder: the single slips whose repair leaves exactly one solution.

use super::budget::{Budget, MS, Unknown};
use super::suspect::{self, Suspect};
use super::{Repair, Slip, Solutions, contradiction, likelihood};
use crate::diagnose::MIN_GIVENS;
use crate::puzzle::{DigitSet, Puzzle, Unfinished};

const BUDGET: u64 = 600 * MS;

/// What one search may spend in each round. All that is quick is done before anything that is slow.
const ROUNDS: [u64; 3] = [4 * MS, 30 * MS, 200 * MS];

/// A list of all solutions settles many slips at once, so this many are asked for.
const SAMPLE: usize = 8;

/// Repairs of one slip that leave exactly one solution, the likeliest first.
///
/// The list is empty for a puzzle that has one solution already. Its givens may clash. A classic
/// puzzle gets every repair of a given, and stays classic. Others get those that under a second of
/// work finds, and their cages, boxes and rules are doubted too.
pub fn repairs(puzzle: &Puzzle) -> Vec<Repair> {
    if is_too_bare(puzzle) {
        return Vec::new();
    }
    let mut budget = Budget::new(puzzle, BUDGET).each(BUDGET / 3);
    let own = match budget.sample(puzzle, 2) {
        Ok(own) if own.grids.len() != 1 => own,
        _ => return Vec::new(),
    };
    budget.each = ROUNDS[0];
    let mut finder = Finder { puzzle, own, budget, found: Vec::new(), put_off: Vec::new() };
    match puzzle.unfinished() {
        Some(Unfinished::RegionSize(..) | Unfinished::NoRegion(_)) => {}
        Some(Unfinished::Total(total, needed)) => {
            finder.one_sum(i32::from(total) - i32::from(needed));
        }
        _ => finder.everything(),
    }
    finder.catch_up();
    likelihood::rank(puzzle, finder.found)
}

/// Whether no one repair can be enough. Without sums or restrictions, two digits that no given has
/// can be swapped in any solution.
fn is_too_bare(puzzle: &Puzzle) -> bool {
    let (givens, layout) = (puzzle.givens(), puzzle.layout());
    let digits: DigitSet = givens.entries().map(|given| given.digit).collect();
    let has_only_givens = layout.cages.is_empty() && layout.restricted.is_empty();
    has_only_givens && digits.len() + 2 < puzzle.size().side()
        || puzzle.is_classic() && givens.filled().len() + 1 < MIN_GIVENS
}

struct Finder<'a> {
    puzzle: &'a Puzzle,
    /// Solutions of the puzzle as it was typed: none, or several.
    own: Solutions,
    budget: Budget,
    found: Vec<Repair>,
    /// The suspects whose search ran out of this round's budget. The next round has a larger one.
    put_off: Vec<Suspect>,
}

impl Finder<'_> {
    /// The cages cover the board, so their total says by how much a sum is off.
    fn one_sum(&mut self, excess: i32) {
        for &cage in self.puzzle.cages() {
            if let Some(sum) = suspect::sum_less(cage, excess, self.puzzle.size()) {
                self.examine(Suspect::Slip(Slip::WrongSum(sum)));
            }
        }
    }

    fn everything(&mut self) {
        let puzzle = self.puzzle;
        if !puzzle.is_classic() {
            suspect::wrong_kinds(puzzle).for_each(|slip| self.examine(Suspect::Slip(slip)));
            // Other boxes or rules hardly ever leave one solution by chance, except on a tiny
            // board. So such a repair is the right one, and no other is looked for.
            if !self.found.is_empty() && puzzle.size().side() > 6 {
                return self.put_off.clear();
            }
        }
        let is_solvable = !self.own.grids.is_empty();
        if is_solvable {
            let more = self.budget.sample(puzzle, 4 * SAMPLE);
            self.settle(suspect::left_out(puzzle), more.unwrap_or_else(|_| self.own.clone()));
        }
        if !puzzle.is_classic() || puzzle.givens().filled().len() >= MIN_GIVENS {
            puzzle.givens().entries().for_each(|given| self.examine(Suspect::Given(given)));
        }
        if !is_solvable && !puzzle.cages().is_empty() {
            self.cages();
        }
    }

    fn cages(&mut self) {
        let puzzle = self.puzzle;
        // Whatever mends the puzzle must change one of these.
        let doubted = contradiction::cages(puzzle, &mut self.budget);
        let cages = puzzle.cages().iter().filter(|cage| cage.sum.is_some());
        // Where the total is right, no sum is wrong on its own.
        if puzzle.unfinished().is_some() {
            for &cage in cages.clone().filter(|cage| doubted.meets(cage.cells)) {
                self.examine(Suspect::Sum(cage));
            }
        }
        let has_likelier = !self.found.is_empty();
        for slip in suspect::wrong_cages(puzzle, doubted) {
            self.examine(Suspect::Slip(slip));
        }
        if has_likelier {
            return;
        }
        for touching in [true, false] {
            for (at, one) in cages.clone().enumerate() {
                for other in cages.clone().skip(at + 1) {
                    if doubted.meets(one.cells | other.cells)
                        && suspect::touch(one, other) == touching
                    {
                        self.examine(Suspect::Sums(*one, *other));
                    }
                }
            }
        }
    }

    fn catch_up(&mut self) {
        for each in &ROUNDS[1..] {
            self.budget.each = *each;
            std::mem::take(&mut self.put_off).into_iter().for_each(|it| self.examine(it));
        }
    }

    fn examine(&mut self, suspect: Suspect) {
        if self.budget.is_spent() {
            return;
        }
        // What the rest of the puzzle allows often settles all of a suspect's slips at once.
        let known = if !self.own.grids.is_empty() {
            Ok(self.own.clone())
        } else if let Some(open) = suspect.left_open(self.puzzle) {
            self.budget.sample(&open, SAMPLE)
        } else {
            Ok(Solutions::default())
        };
        match known {
            Ok(known) if known.is_complete && known.grids.is_empty() => {}
            Ok(known) => self.settle(suspect.slips(self.puzzle), known),
            Err(Unknown) => self.put_off.push(suspect),
        }
    }

    /// Finds the repairs among the slips of one suspect, given solutions with it left open.
    fn settle(&mut self, slips: Vec<Slip>, mut known: Solutions) {
        for slip in slips {
            let met = known.grids.iter().filter(|it| slip.is_met_by(it, self.puzzle));
            let met = met.take(2).count();
            if met == 2 || if known.is_complete { met == 0 } else { self.budget.is_spent() } {
                continue;
            }
            let Some(puzzle) = slip.mend(self.puzzle) else { continue };
            if !known.is_complete {
                let Ok(Solutions { grids, .. }) = self.budget.sample(&puzzle, 2) else {
                    self.put_off.push(Suspect::Slip(slip));
                    continue;
                };
                for solution in &grids {
                    if !known.grids.contains(solution) {
                        known.grids.push(*solution);
                    }
                }
                if grids.len() != 1 {
                    continue;
                }
            }
            self.found.push(Repair { slip, puzzle });
        }
    }
}
