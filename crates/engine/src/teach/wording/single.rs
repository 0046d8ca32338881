//! Words for the steps that settle one cell without a pattern.

use super::Draft;
use super::phrase::{a, capital, cells, list};
use super::sight::{Sight, places};
use crate::puzzle::{Candidate, Cell, CellSet, Digit, DigitSet, Unit};
use crate::teach::house::House;

impl Draft<'_> {
    pub fn only_place(&mut self, unit: Unit, placed @ Candidate { cell, digit }: Candidate) {
        self.look_at(&[House::Unit(unit)]);
        let (name, needed, result) = (capital(unit), a(self.digit(digit)), self.placing(placed));
        let others = (self.position.empty() & unit.cells()) - CellSet::only(cell);
        if others.is_empty() {
            return self.say([format!(
                "{name} has one empty cell left and lacks only {needed}. So {result}."
            )]);
        }
        let (sights, unblocked) = self.show_blockers(others, digit);
        let barred = unblocked.iter().filter(|&cell| !self.puzzle.allowed(cell).contains(digit));
        let barred: CellSet = barred.collect();
        let earlier = unblocked - barred;
        self.out.cells |= unblocked;

        let mut reasons = Vec::new();
        if !barred.is_empty() {
            reasons.push(format!("is not allowed in {}", cells(barred, "or")));
        }
        if !earlier.is_empty() {
            reasons.push(format!("was ruled out of {} earlier", cells(earlier, "and")));
        }
        let (reasons, places) = (list(reasons, "and"), places(sights));
        let why = match (unblocked.is_empty(), unblocked == others) {
            (true, _) if others.len() == 1 => {
                format!("Its other empty cell already has {needed} {places}")
            }
            (true, _) => format!("Each of its other empty cells already has {needed} {places}"),
            (_, true) => format!("It {reasons}"),
            _ => format!("It {reasons}, and each other empty cell has one {places}"),
        };
        let brief =
            format!("The {} has been ruled out of its other empty cells", self.digit(digit));
        self.say([why, brief].map(|why| format!("{name} needs {needed}. {why}. So {result}.")));
    }

    /// Draws few of the digits on the board that keep this digit out of these cells, the widest
    /// first. Returns how they do so, and the cells that none of them sees.
    fn show_blockers(&mut self, mut open: CellSet, digit: Digit) -> (Vec<Sight>, CellSet) {
        let (puzzle, standing) = (self.puzzle, self.position.grid().cells_with(digit));
        let mut sights = Vec::new();
        for must_be_plain in [true, false] {
            let blocks = |blocker: Cell, open: CellSet| -> CellSet {
                let counts =
                    |&it: &Cell| !must_be_plain || Sight::between(puzzle, blocker, it).is_plain();
                (puzzle.peers(blocker) & open).iter().filter(counts).collect()
            };
            while let Some((blocker, blocked)) = (standing.iter())
                .map(|blocker| (blocker, blocks(blocker, open)))
                .max_by_key(|(_, blocked)| blocked.len())
                .filter(|(_, blocked)| !blocked.is_empty())
            {
                self.out.cells.insert(blocker);
                sights.extend(blocked.iter().map(|cell| Sight::between(puzzle, blocker, cell)));
                open -= blocked;
            }
        }
        (sights, open)
    }

    pub fn only_candidate(&mut self, Candidate { cell, digit }: Candidate) {
        let (puzzle, grid) = (self.puzzle, self.position.grid());
        let home: Vec<House> = puzzle.units_of(cell).take(1).map(House::Unit).collect();
        self.look_at(&home);
        let opening =
            format!("{} can only be {}.", capital(format!("{cell:#}")), self.digit(digit));
        let earlier = puzzle.candidates(grid, cell) - DigitSet::only(digit);
        let standing = puzzle.allowed(cell) - earlier - DigitSet::only(digit);
        if earlier.len() > standing.len() {
            return self.say([format!("{opening} That is the one note left there.")]);
        }

        let mut sights = Vec::new();
        for other in standing.iter() {
            let blockers = (grid.cells_with(other) & puzzle.peers(cell)).iter();
            if let Some((sight, blocker)) =
                blockers.map(|it| (Sight::between(puzzle, cell, it), it)).min()
            {
                let both = CellSet::only(cell) | CellSet::only(blocker);
                House::around(puzzle, both).take(1).for_each(|house| self.show(house));
                self.out.cells |= both;
                sights.push(sight);
            }
        }
        let mut reasons = Vec::from_iter(self.restriction(cell));
        if !earlier.is_empty() {
            reasons.push(format!("it lost its {} earlier", self.digits(earlier, "and")));
        }
        let mut reasons = list(reasons, "and");
        if !sights.is_empty() {
            let joint = if reasons.is_empty() { "" } else { ", and " };
            reasons += &format!("{joint}every other digit is already {}", places(sights));
        }
        let brief = "Every other digit has been ruled out there".to_owned();
        self.say([capital(reasons), brief].map(|why| format!("{opening} {why}.")));
    }

    /// `it must be odd`, for a cell that may hold only some digits.
    fn restriction(&self, cell: Cell) -> Option<String> {
        let (allowed, all) = (self.puzzle.allowed(cell), self.puzzle.size().digits());
        let digits = match allowed {
            _ if allowed == all => return None,
            _ if allowed == all & DigitSet::ODD => "odd".to_owned(),
            _ if allowed == all & DigitSet::EVEN => "even".to_owned(),
            _ => self.digits(allowed, "or"),
        };
        Some(format!("it must be {digits}"))
    }
}
